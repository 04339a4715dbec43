// Opening and closing any dialog.

import { addHistoryEntry } from "../storage/address.js";
import { findAs } from "../view/dom.js";

const dialogs = [...document.querySelectorAll("dialog")];

export function openDialog() {
  return dialogs.find((it) => it.open);
}

/** Whether one was open. It gets the event "left" at once, where "close" would come late. */
export function closeDialog() {
  const dialog = openDialog();
  if (!dialog) return false;
  dialog.close();
  dialog.dispatchEvent(new Event("left"));
  return true;
}

/** @param {string} selector */
export function showDialog(selector) {
  closeDialog();
  addHistoryEntry(true);
  findAs(selector, HTMLDialogElement).showModal();
}

export function listenToDialogs() {
  for (const dialog of dialogs) {
    // Its content fills it, so only the backdrop is the dialog itself.
    let isPressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => isPressedOutside = target === dialog);
    dialog.addEventListener("click", ({ detail }) => isPressedOutside && detail && closeDialog());
    dialog.addEventListener("cancel", closeDialog);
  }
  addEventListener("submit", (event) => event.preventDefault());
}

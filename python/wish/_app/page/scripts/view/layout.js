// Where everything lies on a table of a given size. Lengths are in pixels.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const CARD_RATIO = 1.4;
/** Seven dealt cards, and twelve built on the last. */
const LONGEST_COLUMN = 19;
const WIDEST_CARD = 128;
/** A long answer may cover this much of the table's foot. */
const ANSWER_OVERLAP = 70;

export class Layout {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number} screenHeight
   */
  constructor(width, height, screenHeight) {
    // On an upright screen a proof takes height from the table, but must not rearrange it.
    const isUpright = screenHeight > width;
    const usualHeight = isUpright ? Math.max(height, 0.6 * screenHeight) : height;
    const gap = width < 560 ? 0.08 : 0.16;
    // How much of a covered card shows its rank and suit. A small card has a larger corner.
    const strip = height < 600 ? 0.33 : 0.28;
    const column = 0.5 + CARD_RATIO + (LONGEST_COLUMN - 1) * strip;
    const above = Math.min(width / (8 + 9 * gap), usualHeight / (column + CARD_RATIO + 2 * gap));
    const beside = Math.min(width / (9.2 + 10 * gap), height / column);
    /** Foundations go beside the columns where height is short. */
    this.isBeside = !isUpright && above < 80 && beside > 1.05 * above;
    this.cardWidth = Math.floor(Math.min(this.isBeside ? beside : above, WIDEST_CARD));
    this.cardHeight = Math.round(this.cardWidth * CARD_RATIO);
    this.isLarge = this.cardWidth >= 68;
    const across = this.isBeside ? 9.2 : 8;
    this.gap = Math.min((width - across * this.cardWidth) / (across + 1), 0.22 * this.cardWidth);
    this.pitch = this.cardWidth + this.gap;
    const margin = (width - across * this.pitch + this.gap) / 2;
    this.left = margin + (across - 8) * this.pitch;
    this.homeLeft = this.isBeside ? margin : margin + 2 * this.pitch;
    /** The strip over the columns that holds their numbers. */
    this.label = Math.max(18, 0.28 * this.cardWidth);
    this.homeTop = this.isBeside ? this.label : Math.max(this.gap, 10);
    this.top = this.label + (this.isBeside ? 0 : this.homeTop + this.cardHeight + 4);
    // A tall phone has height to spare: first for strips that a finger can hit, and then for
    // bringing the cards down to the thumb.
    const room = height - this.top - this.cardHeight;
    const perStrip = Math.max((room - ANSWER_OVERLAP) / 6.5, 0.62 * this.cardWidth);
    this.widestStrip = this.isLarge ? 0.39 * this.cardWidth : Math.min(perStrip, this.cardWidth);
    const forLongest = (LONGEST_COLUMN - 1) * strip * this.cardWidth + 6;
    const spare = room - Math.max(6.5 * this.widestStrip + ANSWER_OVERLAP, forLongest);
    if (!this.isLarge && !this.isBeside && spare > 0) {
      this.top += spare;
      this.homeTop += 0.7 * spare;
    }
    this.width = width;
    this.height = height;
  }

  /** How much of each covered card shows. @param {number} count The cards in the column. */
  strip(count) {
    const room = this.height - this.top - this.cardHeight - 6;
    return Math.min(this.widestStrip, room / Math.max(count - 1, 1));
  }

  /**
   * @param {number} column
   * @param {number} depth
   * @param {number} count The cards in the column.
   */
  inColumn(column, depth = 0, count = 1) {
    return this.#card(this.left + column * this.pitch, this.top + depth * this.strip(count));
  }

  /** @param {number} suit */
  atHome(suit) {
    return this.isBeside
      ? this.#card(this.homeLeft, this.homeTop + suit * (this.cardHeight + this.gap))
      : this.#card(this.homeLeft + suit * this.pitch, this.homeTop);
  }

  /** @returns {Box} */
  get homeArea() {
    const [first, last] = [this.atHome(0), this.atHome(3)];
    const [width, height] = [last.x + last.width - first.x, last.y + last.height - first.y];
    return { ...first, width, height };
  }

  /**
   * With its number, and down to the table's edge.
   * @param {number} column
   * @returns {Box}
   */
  columnArea(column) {
    const { x, y, width } = this.inColumn(column);
    return { x, y: y - this.label, width, height: this.height - y + this.label - 3 };
  }

  /** A place in the wreath of the ending. @param {number} share Of the way round. */
  inWreath(share) {
    const scale = Math.min(0.85, Math.min(this.width, this.height) / 7.5 / this.cardHeight);
    const margin = 0.7 * scale * this.cardHeight + 2;
    const [across, down] = [this.width / 2 - margin, this.height / 2 - margin];
    const [radiusX, radiusY] = [Math.min(across, 1.3 * down), Math.min(down, 1.3 * across)];
    const [sin, cos] = [Math.sin(2 * Math.PI * share), Math.cos(2 * Math.PI * share)];
    const x = (this.width - this.cardWidth) / 2 + radiusX * sin;
    const y = (this.height - this.cardHeight) / 2 - radiusY * cos;
    return { ...this.#card(x, y), scale, turn: Math.atan2(radiusY * sin, radiusX * cos) };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Box}
   */
  #card(x, y) {
    return { x: Math.round(x), y: Math.round(y), width: this.cardWidth, height: this.cardHeight };
  }
}

/**
 * @param {Box} box
 * @param {{x: number, y: number}} point
 * @returns {number} 0 inside the box.
 */
export function distanceTo(box, { x, y }) {
  const across = Math.max(box.x - x, x - box.x - box.width, 0);
  return Math.hypot(across, Math.max(box.y - y, y - box.y - box.height, 0));
}

"""The check that the crate's files import each other one way."""

import runpy

from manual import ROOT

imports = runpy.run_path(str(ROOT / "scripts" / "crate_imports.py"))["imports"]


def test_a_name_is_traced_to_the_file_that_defines_it():
    modules = {
        (): "pub use words::{Phrase, Voice};",
        ("game",): "use crate::{Phrase, Voice};",
        ("words",): "pub use phrase::Phrase;\npub(crate) use voice::Voice;",
        ("words", "phrase"): "fn say() { super::voice::speak() }",
        ("words", "voice"): "use std::fmt::{self, Write};",
    }
    found = imports(modules)
    assert found["game",] == {("words", "phrase"), ("words", "voice")}
    assert found["words", "phrase"] == {("words", "voice")}
    assert found["words", "voice"] == set()

import ast
from pathlib import Path

import castdedup


def public(names):
    return {name for name in names if not name.startswith("_")}


def test_the_stubs_name_what_the_extension_has():
    package = Path(castdedup.__file__).parent
    assert (package / "py.typed").exists()
    stubs = {node.name: node for node in ast.parse((package / "_core.pyi").read_text()).body if hasattr(node, "name")}
    assert set(stubs) == public(vars(castdedup._core)) == public(castdedup.__all__) - {"FileError", "DamageWarning"}
    for name, node in stubs.items():
        if isinstance(node, ast.ClassDef):
            assert public(member.name for member in node.body) == public(vars(getattr(castdedup, name)))

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading

import pytest

import castdedup


def program(*arguments):
    return subprocess.run(["castdedup", *arguments], check=True, capture_output=True).stdout.decode()


def test_the_text_is_the_programs(fixtures):
    paths = sorted(fixtures.glob("talks/*.cast.zst"))
    assert paths
    for path in paths:
        assert castdedup.convert(path).text == program(path, "-f", "txt")


@pytest.mark.parametrize(("method", "name"), [("json", "json"), ("html", "html"), ("markdown", "md"), ("ansi", "ansi")])
def test_each_format_is_the_programs(fixtures, method, name):
    path = fixtures / "session.cast"
    assert getattr(castdedup.convert(str(path)), "to_" + method)() == program(path, "-f", name)


def test_options_are_the_programs(fixtures):
    path = fixtures / "programs" / "opencode-1.19.5.cast.zst"
    document = castdedup.convert(path, dedup=False, size=(90, 30), fullscreen="snapshot")
    options = ["--no-dedup", "--size", "90x30", "--fullscreen", "snapshot", "--timestamps", "--superseded"]
    assert document.to_text(timestamps=True, superseded=True) == program(path, "-f", "txt", *options)
    assert program("--version") == f"castdedup {castdedup.__version__}\n"


def test_a_document_has_lines_sections_and_superseded_text(record):
    document = castdedup.convert(
        record(
            [0, "o", "please hold on"],
            [2, "o", "\r\x1b[K\x1b[1;31mbad\x1b[0;48;2;1;2;3m luck\x1b[m\r\n"],
            [3, "m", "Later"],
            [3, "o", "\x1b]133;A\a$ \x1b]133;B\amake\r\n\x1b]133;C\a"],
            [5, "o", "no\r\n\x1b]133;D;2\a"],
        )
    )
    assert (document.title, document.size, document.duration) == ("A test", (40, 5), 5)
    assert [(str(line), line.time) for line in document.lines] == [("bad luck", 2), ("$ make", 3), ("no", 5)]
    assert document.lines is document.lines
    spans = document.lines[0].spans
    assert [(span.fg, span.bg, span.bold) for span in spans] == [(1, None, True), (None, "#010203", False)]
    section = document.sections[-1]
    assert (section.label, section.is_marker, section.start_line, section.end_line) == ("Later", True, 1, 3)
    assert (section.command.text, section.command.exit_code) == ("make", 2)
    assert document.superseded[0].lines[0].text == "please hold on"


def test_other_inputs(tmp_path):
    (tmp_path / "ci.log").write_text("one\ntwo by margarethe\n")
    document = castdedup.convert(tmp_path / "ci.log", input="raw", redact=True, secrets=["marga[a-z]+"])
    assert (document.text, document.secrets_masked) == ("one\ntwo by **********\n", 1)
    (tmp_path / "ci.json").write_text(document.to_json())
    assert castdedup.convert(tmp_path / "ci.json").text == document.text


def test_a_failure_names_file_and_line(record):
    path = record("[oops", [1, "o", "fine"])
    with pytest.raises(castdedup.FileError, match=r"test\.cast:2: the line is not valid JSON") as failure:
        castdedup.convert(path, strict=True)
    error = pickle.loads(pickle.dumps(failure.value))
    assert (error.file, error.line) == (str(path), 2)
    with pytest.raises(castdedup.FileError) as failure:
        castdedup.convert(os.fsdecode(b"caf\xe9.cast"))
    assert (os.fsencode(failure.value.file), failure.value.line) == (b"caf\xe9.cast", None)


def test_damage_is_a_warning(record):
    path = record("[oops", [1, "o", "fine"])
    with pytest.warns(castdedup.DamageWarning, match=r"test\.cast:2"):
        assert castdedup.convert(path).text == "fine\n"


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"fullscreen": "all"}, ValueError),
        ({"size": (0, 5)}, ValueError),
        ({"secrets": ["x"]}, ValueError),
        ({"redact": True, "secrets": ["("]}, ValueError),
        ({"redact": True, "secrets": "one"}, TypeError),
        ({"timing": "times"}, ValueError),
        ({"dedup": None}, TypeError),
        ({"dedupe": False}, TypeError),
    ],
)
def test_wrong_arguments_are_refused(record, options, error):
    with pytest.raises(error):
        castdedup.convert(record(), **options)


def test_a_converter_takes_events():
    converter = castdedup.Converter(20, 5)
    for event in [
        (0, "o", "one two three\r\ncaf"),
        (1, "o", b"\xc3"),
        (1, "o", b"\xa9"),
        (2, "r", "8x5"),
        (3, "x", "4"),
    ]:
        converter.feed(*event)
    document = converter.finish()
    assert (document.text, document.exit_status) == ("one two three\ncafé\n", 4)
    with pytest.raises(RuntimeError, match="has ended"):
        converter.feed(4, "o", "late")


def test_another_thread_runs_meanwhile_and_ctrl_c_interrupts(tmp_path):
    """The pipe never ends, and a thread that needs the GIL fills it."""
    os.mkfifo(tmp_path / "pipe")

    def write():
        with open(tmp_path / "pipe", "wb", buffering=0) as pipe:
            pipe.write(b'{"version":2,"width":40,"height":5}\n')
            events = b'[0,"o","\\r"]\n' * 20_000
            pipe.write(events)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            with contextlib.suppress(BrokenPipeError):
                while True:
                    pipe.write(events)

    # A job in the background starts with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=write, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        castdedup.convert(tmp_path / "pipe")


def test_only_the_first_damaged_lines_get_a_warning(record):
    with pytest.warns(castdedup.DamageWarning) as caught:
        castdedup.convert(record(*["[oops"] * 50))
    assert [warning.message.line for warning in caught] == [*range(2, 12), None]


@pytest.mark.filterwarnings("error")
def test_damage_that_is_made_an_error_stops_each_try(record):
    replay = castdedup.Replay(record([1, "o", "a"], [2, "o", "b"], "[oops", [3, "o", "c"]))
    for _ in range(2):
        with pytest.raises(castdedup.DamageWarning):
            replay.seek("end")


def test_python_can_end_while_a_thread_converts(fixtures):
    script = """
import castdedup, sys, threading
began = threading.Event()
def work():
    while castdedup.convert(sys.argv[1]):
        began.set()
threading.Thread(target=work, daemon=True).start()
began.wait()
"""
    assert subprocess.run([sys.executable, "-c", script, fixtures / "session.cast"]).returncode == 0


def test_pickle_refuses_a_document(record):
    with pytest.raises(TypeError, match="cannot pickle a Document"):
        pickle.dumps(castdedup.convert(record()), 0)

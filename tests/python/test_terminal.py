import pickle
import warnings

import pytest

import castdedup


def test_a_snapshot_brings_a_terminal_back():
    terminal = castdedup.Terminal(10, 3)
    terminal.feed("$ ls\r\n\x1b[3", time=1.5)
    snapshot = terminal.snapshot()
    assert (snapshot.time, snapshot.size) == (1.5, (10, 3))
    terminal.feed(b"\x18\x1b[2J")
    terminal.resize(30, 4)
    for each in snapshot, castdedup.Snapshot(snapshot.bytes), pickle.loads(pickle.dumps(snapshot, 0)):
        terminal.restore(each)
        terminal.feed("2mok")
        screen = terminal.screen()
        assert (str(screen), screen.size, screen.cursor_row, screen.cursor_col) == ("$ ls\nok\n", (10, 3), 1, 2)
        assert screen.lines[1].spans[0].fg == 2


def test_wrong_arguments_are_refused():
    with pytest.raises(ValueError, match="damaged"):
        castdedup.Snapshot(castdedup.Terminal(10, 3).snapshot().bytes[:-1])
    with pytest.raises(ValueError, match="limit"):
        castdedup.Terminal(9999, 9999)
    with pytest.raises(ValueError, match="not a number"):
        castdedup.Terminal(10, 3).feed("a", float("nan"))


def test_a_replay_seeks_and_steps(record, monkeypatch):
    path = record([0, "o", "one\r\n"], [1, "m", "half"], [1, "o", "two\r\n"], [2, "o", "\x1b[H\x1b[2Jthree"])
    monkeypatch.chdir(path.parent)
    replay = castdedup.Replay(path.name)
    monkeypatch.chdir("/")
    replay.seek("end")
    assert (replay.screen().text, replay.step()) == ("three\n", False)
    replay.seek(1.5)
    assert (replay.screen().text, replay.time, replay.events) == ("one\ntwo\n", 1.5, 3)
    assert replay.step(-1)
    assert replay.screen().text == "one\n"
    assert (replay.duration, [(marker.time, marker.label) for marker in replay.markers]) == (2, [(1, "half")])


def test_a_handler_cannot_use_a_replay_in_the_middle_of_a_move(record):
    replay = castdedup.Replay(record([0, "o", "one"], [0, "o", "two"], "[oops", [0, "o", "three"]))
    with warnings.catch_warnings():
        warnings.simplefilter("always")
        warnings.showwarning = lambda *_: replay.seek(0)
        with pytest.raises(RuntimeError, match="in use"):
            replay.seek("end")
    assert replay.events == 0


def test_a_replay_that_could_not_be_read_through_knows_no_duration(record):
    replay = castdedup.Replay(record([0, "o", "one"], [0, "o", "two"], "[oops", [5, "o", "three"]), strict=True)
    for _ in range(2):
        with pytest.raises(castdedup.FileError):
            replay.seek("100%")

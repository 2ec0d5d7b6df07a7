"""Sharing a game from the screens."""

from pathlib import Path

from tests.support.campaigns import bundle
from tests.support.driving import at_the_last_step, launched


async def test_one_key_shares_what_is_being_written(library, tmp_path):
    async with launched(library, at_the_last_step(library)) as app:
        await app.type("⏎")
        assert "^l Share" in app.text
        await app.type("⇥ Dusk⏎ lol")
        await app.press("ctrl+l")
        assert "Game 1 is ready to share" in app.text
        saved = (tmp_path / "friday-game-1-recap.txt").read_text("utf-8")
        assert "“Dusk”" in saved and "\nlol\n" in saved and app.app.clipboard == saved.strip()
        opened = []
        app.app.open_url = opened.append
        await app.type("o")
        assert opened == [(picture := tmp_path / "friday-game-1-recap.png").as_uri()]
        assert picture.read_bytes().startswith(b"\x89PNG")
        await app.type("!")
        assert app.screen.editor.text.endswith("lol!")


async def test_history_shares_the_game_at_the_cursor(library, tmp_path):
    async with launched(library, library.create(bundle(4, 3))) as app:
        await app.type("h ↓ s")
        assert "Game 2 is ready to share" in app.text and "· Game 2 ·" in app.app.clipboard
        await app.type("⏎ ↑↑ s")
        assert "Game 4 is not finished yet" in app.notice
        await app.type("x")
        await app.click("Game 3 as a picture")
        await app.type("⏎")
    assert sorted(path.name for path in tmp_path.glob("random-*")) == [
        "random-game-2-recap.png",
        "random-game-2-recap.txt",
        "random-game-3-recap.png",
    ]


async def test_the_message_is_copied_even_if_it_cannot_be_saved(library, tmp_path, monkeypatch):
    async with launched(library, library.create(bundle(4, 3))) as app:
        monkeypatch.setattr(Path, "home", lambda: tmp_path / "gone")
        await app.type("h s")
        assert "Can't write" in app.notice and "· Game 3 ·" in app.app.clipboard

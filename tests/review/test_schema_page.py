"""docs/schema.md keeps up with the schema."""

from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "schema.md"


def test_every_table_view_and_lexicon_column_is_described(cafe):
    names = cafe.db.execute(
        "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite*'"
        " UNION SELECT name FROM pragma_table_info('lexicon')"
    )
    page = PAGE.read_text("utf-8")
    assert [name for (name,) in names if f"`{name}`" not in page] == []

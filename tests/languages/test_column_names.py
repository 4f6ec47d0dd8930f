"""A file of reviews is read by the column names and labels of its own language."""

import sqlite3
from contextlib import closing

import pytest

from lexmine import Project


@pytest.mark.parametrize(
    ("lang", "table"),
    [
        ("zh", "用户名,评论内容,评分,缺点\n甲,很好,五星,贵\n乙,很差,1星,慢"),
        ("zh", "評論,情感,缺點\n很好,好評,貴\n很差,差評,慢"),
        ("ru", "Автор;Отзыв;Оценка;Недостатки\nА;Хорошо;5 из 5;Цена\nБ;Плохо;1 из 5;Шум"),
        ("id", "Ulasan,Sentimen,Kekurangan\nBagus,positif,Mahal\nJelek,negatif,Lambat"),
        ("nl", "Recensie;Waardering;Minpunten\nMooi;5 sterren;Duur\nSaai;1 ster;Traag"),
        ("pt", "Opinião;Avaliação;Desvantagens\nBom;5 estrelas;Caro\nRuim;1 estrela;Lento"),
    ],
)
def test_text_rating_and_cons_are_found(tmp_path, lang, table):
    (tmp_path / "reviews.csv").write_text(table, "utf-8")
    with Project(tmp_path / "shop.db", lang=lang) as project:
        project.add(tmp_path / "reviews.csv")
    with closing(sqlite3.connect(tmp_path / "shop.db")) as db:
        good, bad = db.execute("SELECT text, cons, rating FROM documents ORDER BY id")
    _, first, _ = (line.replace(";", ",").split(",") for line in table.splitlines())
    assert good[:2] == (first[-3], first[-1])
    assert good[2] > bad[2]

import html
import json

import pytest
from paging import ARTICLE, all_text, data, read, reviews, sides

from lexmine.configs.selectors import Selectors
from lexmine.configs.toml import typed
from lexmine.core.errors import ConfigError
from lexmine.miner.pages.reader import read_page

GOOD = "It boils in no time and the handle stays cool. I would buy it again."
POOR = "The lid broke within a week, and now it leaks all over the worktop."
BRIEF = "Fine."
THREE = [(GOOD, 5, 5), (POOR, 1, 5), (BRIEF, 3, 5)]


def review(text, value, **scale):
    rating = {"@type": "Rating", "ratingValue": value, **scale}
    return {"@type": "Review", "author": "Wilma Tench", "reviewBody": text, "reviewRating": rating}


def product(*given):
    average = {"@type": "AggregateRating", "ratingValue": 3.7, "bestRating": 20, "reviewCount": 9}
    return {"@type": "Product", "name": "K2", "aggregateRating": average, "review": list(given)}


def blocks(template, stars=str):
    return "".join(template.format(text=text, stars=stars(value)) for text, value, _ in THREE)


def test_a_review_only_in_json_ld_has_its_date_and_product():
    given = review(GOOD, "4,5") | {"datePublished": "2024-03-09T10:00", "name": "Quick"}
    first = read(ARTICLE, data({"@graph": [product(given)]})).documents[0]
    assert (first.text, first.rating, first.best) == (f"Quick\n{GOOD}", 4.5, 5)
    assert (first.date, first.product) == ("2024-03-09", "K2")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.replace("cool. I", "cool.\nI"),
        html.escape,
        lambda text: f"//<![CDATA[\n{text};\n//]]>",
        lambda text: text.replace("}]", "},]"),
        lambda text: '{"@type": "WebSite"}' + text,
        lambda text: text.replace("cool. I", "cool.<br />I"),
        lambda text: text.replace("cool. I", "cool.\\ud83d I"),
    ],
)
def test_careless_json_ld_is_read(spoil):
    ((text, rating, _),) = reviews(read("", data(spoil(json.dumps(product(review(GOOD, 4)))))))
    assert (text.split(), rating) == (GOOD.split(), 4)


@pytest.mark.parametrize(
    ("value", "scale", "expected"),
    [
        (4, {}, (4, 5)),
        (8, {"bestRating": "10"}, (8, 10)),
        (8, {}, (8, 10)),
        (35, {"bestRating": 100}, (35, 100)),
        ("80%", {}, (80, 100)),
        ("7/10", {}, (7, 10)),
        (0, {"worstRating": 0, "bestRating": 10}, (0, 10)),
        (9, {"bestRating": 5}, (None, None)),
        (None, {}, (None, None)),
    ],
)
def test_each_review_has_its_own_scale(value, scale, expected):
    given = product(review(GOOD, value, **scale), review(POOR, 2, bestRating=5))
    assert reviews(read("", data(given))) == [(GOOD, *expected), (POOR, 2, 5)]


@pytest.mark.parametrize(
    ("value", "worst", "best", "share"),
    [(1, 1, 2, 0), (2, 1, 2, 1), (1, 1, 5, 0.2), (-1, -2, 2, 0.25), (1, 6, 1, 1)],
)
def test_both_ends_of_a_scale_count(value, worst, best, share):
    given = review(GOOD, value, worstRating=worst, bestRating=best)
    assert read("", data(product(given))).documents[0].share == share


def test_a_fact_check_is_no_review():
    assert reviews(read(ARTICLE, data(review(GOOD, 1) | {"@type": "ClaimReview"}))) == []


REPLY = "<div class=owner-reply><p>Thank you for writing to us, we are glad to hear.</p></div>"
MARKED = [
    "<div itemscope itemtype=http://schema.org/Review><meta itemprop=ratingValue content={stars}>"
    "<div itemprop=reviewBody><p>{text}</p>" + REPLY + "</div></div>",
    "<div itemprop=review itemscope itemtype=https://schema.org/Review><b itemprop=author>Wilma "
    "Tench</b><span itemprop=reviewRating itemscope><meta itemprop=ratingValue content={stars}>"
    "</span><span itemprop=reviewBody>{text}</span>" + REPLY + "</div>",
    "<div itemscope itemtype=http://schema.org/Review><p itemprop=author itemscope>"
    "<b itemprop=name>Wilma Tench</b></p>"
    "<p><b itemprop=ratingValue>{stars}</b></p><p>{text}</p></div>",
    "<div typeof=schema:Review><b property=schema:author>Wilma Tench</b><p property=reviewRating "
    "typeof=Rating><b property=ratingValue>{stars}</b></p><p property=reviewBody>{text}</p></div>",
    "<div class=hreview><p class='reviewer vcard'><b class=fn>Wilma Tench</b></p>"
    "<abbr class=rating title={stars}>stars</abbr><p class=description>{text}</p></div>",
    "<div class=h-review><a class='p-author h-card'><b class=p-name>Wilma Tench</b></a>"
    "<data class=p-rating value={stars}></data><p class=e-content>{text}</p></div>",
]
UNMARKED = [
    "<div class=card><b class=author>Wilma Tench</b> <i class=stars>{stars}/5</i><p>{text}</p>"
    + REPLY
    + "</div>",
    "<li><h4>Wilma Tench</h4><div>{stars} out of 5 stars</div><div>{text}</div>"
    "<small>4 of 5 people found this helpful</small></li>",
    "<article><aside>Wilma Tench</aside><div><img alt='Rated {stars} stars'><p>{text}</p>"
    "<h5>Response from the shop</h5><p>We have passed your words on to the maker today.</p></div>"
    "</article>",
    "<div class=r><p><b>Wilma Tench</b> gave it {stars}/5 on 3 May 2020 in Hull<p>{text}</div>",
    "<div class=r><p>Lid: <b class=stars>2/5</b><p>Overall: <b class=stars>{stars}/5</b></p>"
    "<p>{text}</p></div>",
    "<div class=r><meter value={stars} max=5></meter><p>{text}</p></div>",
    "<div class=p-4><div>Rating: {stars}</div><p class=user-comment>{text}</p></div>",
    "<div class=x data-rating={stars}><cite>Wilma Tench</cite><p>{text}</p></div>",
    "<div class=r><div class='bubble_rating bubble_{stars}0'></div><p>{text}</p></div>",
    "<div class=r><i class='icon a-star-{stars}'></i><p>{text}</p><p>By Wilma Tench</p></div>",
    "<div class=r><div class=score>{stars}</div><div class=user-review-text>{text}</div></div>",
    "<div class=r><span aria-label='5つ星のうち{stars}.0'></span><p>{text}</p></div>",
    "<div class=r><p>Note : {stars} sur 5</p><blockquote>{text}</blockquote></div>",
    "<table><tr><td>Wilma Tench</td><td>{stars}/5</td><td>{text}</td></tr></table>",
    "<div class=review><span class=name>Wilma Tench</span> <span class=rating>{stars}</span> "
    "<span class=text>{text}</span></div>",
]
DRAWN = [
    lambda n: "★" * n + "☆" * (5 - n),
    lambda n: "⭐" * n,
    lambda n: "<i class='fas fa-star'></i>" * n + "<i class='far fa-star'></i>" * (5 - n),
    lambda n: "<i class='fa fa-star'></i>" * n + "<i class='fa fa-star-o'></i>" * (5 - n),
    lambda n: "<span class='star on'>★</span>" * n + "<span class=star>★</span>" * (5 - n),
    lambda n: "<i class=icon-star></i>" * n,
    lambda n: "<img src=/star-full.png>" * n + "<img src=/star-empty.png>" * (5 - n),
    lambda n: f"<div class=rating><div style='width: {20 * n}%'>★★★★★</div></div>",
    lambda n: (
        f"<p class=stars>{'<svg fill=gold></svg>' * n}{'<svg fill=#ccc></svg>' * (5 - n)}</p>"
    ),
]


@pytest.mark.parametrize(
    "body",
    [
        *map(blocks, MARKED + UNMARKED),
        *(blocks("<div class=c><div>{stars}</div><p>{text}</p></div>", stars) for stars in DRAWN),
    ],
)
def test_visible_reviews_hold_only_the_reviewers_words(body):
    parsed = read(f"<article>{ARTICLE}</article><section>{body}</section>")
    assert reviews(parsed) == THREE
    assert "Wilma" not in all_text(parsed)
    assert all_text(parsed).count("lid broke") == 1
    assert "brushed steel" in parsed.documents[-1].text


@pytest.mark.parametrize("template", [MARKED[0], UNMARKED[0], "<p>{text}</p>"])
def test_a_review_in_json_ld_and_in_the_text_is_one(template):
    given = product(*(review(text, value) for text, value, _ in THREE[:2]))
    parsed = read(ARTICLE + blocks(template), data(given))
    assert reviews(parsed)[:2] == THREE[:2]
    assert all_text(parsed).count("lid broke") == all_text(parsed).count("handle stays") == 1


def test_a_reviews_pros_and_cons_are_its_own_and_leave_its_text():
    template = (
        "<div class=review><b class=rating>{stars}</b><p>{text}</p><h5>Pros</h5><p>Pro {stars} here"
        "</p><h5>Cons</h5><p>Con {stars} here</p></div>"
    )
    parsed = read(blocks(template))
    assert reviews(parsed) == THREE
    assert [d.cons[0].text for d in parsed.documents] == ["Con 5 here", "Con 1 here", "Con 3 here"]


def test_thumbs_are_ratings():
    body = f"<div><p>Recommended<p>{GOOD}</div><div><p>Not Recommended<p>{POOR}</div>"
    assert reviews(read(body)) == [(GOOD, 1, 1), (POOR, 0, 1)]


def test_an_unrated_review_among_rated_ones_is_kept():
    other = "<div class=card><p>I have not used it enough to give it any stars yet.</p></div>"
    assert "not used it enough" in all_text(read(blocks(UNMARKED[0]) + other))


def test_an_editors_rating_goes_to_the_article():
    given = {"@type": "Review", "reviewRating": {"ratingValue": 9, "bestRating": 10}}
    ((text, rating, best),) = reviews(read(f"<article>{ARTICLE}</article>", data(given)))
    assert ("brushed steel" in text, rating, best) == (True, 9, 10)


@pytest.mark.parametrize(
    "template",
    [
        "<div class=c><b class=stars>{stars}/5</b><p>{text}</p><p>$29.99</p></div>",
        "<div class=c><p><b class=stars>{stars}/5</b> (120 reviews)</p><p>{text}</p></div>",
        "<div class=c><b class=stars>4.{stars} out of 5</b><p>{text}</p></div>",
        "<div class=c><p>3/4 cup of milk</p><p>{text}</p></div>",
        "<div class=c><p>{stars}/5/2021</p><p>{text}</p></div>",
    ],
)
def test_products_and_dates_are_not_reviews(template):
    assert reviews(read(ARTICLE + blocks(template))) == []


def test_selectors_read_the_site_that_they_name():
    body = blocks("<p class=a><i>{stars}</i><q>{text}</q><s>Light</s><u>Dear</u> Wilma</p>")
    given = {"review": ".a", "text": "q", "rating": "i", "best": 10, "pros": "s", "cons": "u"}
    parsed = read(body, selectors=[Selectors(site="shop.test", **given)])
    assert reviews(parsed) == [(text, value, 10) for text, value, _ in THREE]
    assert sides(parsed) == (["Light"] * 3, ["Dear"] * 3)
    assert reviews(read(body, selectors=[Selectors(site="op.test", **given)])) == []


def test_a_review_without_the_selected_text_gets_no_other():
    body = f"<p class=a><q>{GOOD}</q></p><p class=a><u>Bought at our branch in the high street.</u>"
    given = Selectors(site="shop.test", review=".a", text="q")
    assert reviews(read(body, selectors=[given])) == [(GOOD, None, None)]


def test_a_card_adds_its_title_to_a_review_in_json_ld():
    cards = blocks("<div class=c><h3>Day {stars}</h3><b>{stars}/5</b><p>{text}</p></div>")
    given = product(*(review(text, value) for text, value, _ in THREE))
    assert reviews(read(cards.replace("Day 5", "Superb"), data(given)))[0][0] == f"Superb\n{GOOD}"


def test_a_saved_file_takes_the_first_selectors_that_find_anything():
    given = [Selectors(site="one.test", review=".none"), Selectors(site="two.test", text="q")]
    parsed = read_page(f"<q>{GOOD}</q>".encode(), "saved/page.html", selectors=given)
    assert reviews(parsed) == [(GOOD, None, None)]


def test_selectors_may_name_only_the_texts_or_only_the_items():
    body = f"{ARTICLE}<q>{GOOD}</q><q>{POOR}</q><ul id=a><li>Light<li>Cheap</ul>"
    assert reviews(read(body, selectors=[Selectors(site="shop.test", text="q")])) == [
        (GOOD, None, None),
        (POOR, None, None),
    ]
    parsed = read(body, selectors=[Selectors(site="shop.test", pros="#a")])
    assert (sides(parsed), reviews(parsed)) == ((["Light", "Cheap"], []), [])


@pytest.mark.parametrize("css", ["div[", "", "p::text", "a:nothing", "svg|a"])
def test_bad_css_is_named(css):
    with pytest.raises(ConfigError, match="`rating` selector for shop"):
        typed({"site": "shop.test", "rating": css}, Selectors, "job.toml")


def row(full, empty):
    return lambda value: full * value + empty * (5 - value)


@pytest.mark.parametrize(
    "stars",
    [
        row("<svg class=text-yellow-400></svg>", "<svg class=text-gray-300></svg>"),
        row("<i class='fas fa-star'></i>", "<i class='fas fa-star text-light'></i>"),
        row("<i class=material-icons>star</i>", "<i class=material-icons>star_border</i>"),
        row("<span class=gold>★</span>", "<span class=pale>★</span>"),
        row("<li><i class=fa-star></i></li>", "<li><i class=fa-star-o></i></li>"),
        row("<svg class=star><path/></svg>", ""),
        lambda n: "".join(f"<input class=star {'checked' * (n == at)}>" for at in range(1, 6)),
        "<img src=/img/{}stars.png>".format,
        "<span aria-label='Rating: {}'></span>".format,
        "評価：{}".format,
    ],
)
def test_stars_as_style_kits_draw_them(stars):
    cards = blocks(
        "<div class=p-4><div>{stars}</div><p>{text} That is all I can say.</p></div>", stars
    )
    assert [(value, best) for _, value, best in reviews(read(cards))] == [(5, 5), (1, 5), (3, 5)]

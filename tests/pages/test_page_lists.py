"""Decisions that are made for a whole list of reviews: which field, which scale, which words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paging import ARTICLE, OPINIONS, all_text, data, read, reviews, sides

TEXTS = [text for text, _ in OPINIONS]
MARKS = [mark for _, mark in OPINIONS]
RATED = [(text, mark, 5) for text, mark in OPINIONS]
UNRATED = [(text, None, None) for text in TEXTS]
NAMES = ["Ada Quill", "Bo Fenn", "Cy Marsh", "Di Orr", "Ed Pike", "Flo Rudd", "Gus Tay", "Hal Um"]


def listed(template, marks=MARKS, texts=TEXTS, **more):
    """Each of `more` is a function of a review's mark, or a list with a value for each review."""
    return "".join(
        template.format(
            text=text,
            mark=mark,
            n=at + 1,
            name=NAMES[at],
            **{key: each(mark) if callable(each) else each[at] for key, each in more.items()},
        )
        for at, (text, mark) in enumerate(zip(texts, marks, strict=False))
    )


def row(full, empty):
    return lambda mark: full * mark + empty * (5 - mark)


def marks(parsed):
    return [rating for _, rating, _ in reviews(parsed)]


LAYOUTS = {
    "hashed classes, named only for tests": (
        "<div class=Qx><div class=aa><a href=/u>{name}</a><span>Hull, UK</span><span>{n}2 "
        "contributions</span></div><div class=Zz data-automation=reviewCard><svg><title>{mark}.0 of"
        " 5 bubbles</title><path/></svg><div class=bb><span class=cc>{text}</span></div><button>"
        "Read more</button><div class=dd>Written May {n}, 2024</div><div class=ee>This review is "
        "the opinion of a member, and not that of the site, which checks every review.</div></div>"
        "</div>"
    ),
    "hashed classes and a labelled image": (
        "<li class=y-1><div class=y-2><a href=/u>{name}</a><p class=y-9>Hull, UK</p><span>{n}7"
        "</span><span>{n}</span></div><div class=y-3 role=img aria-label='{mark} star rating'>"
        "</div><span class=y-4>Jan {n}, 2024</span><p class=y-5><span lang=en>{text}</span></p>"
        "<div class=y-6><span>Useful</span><span>{n}</span></div></li>"
    ),
    "a widget's attributes": (
        "<div class=w-rev data-verified-buyer=true><div class=w-rev__header><span "
        "class=w-rev__rating data-score={mark}><span class='w-star w--on'></span></span><span "
        "class=w-rev__author>{name}</span></div><div class=w-rev__body><p>{text}</p></div><div "
        "class=w-rev__reply><p>Thank you so much for taking the time to tell us, {name}! We hope "
        "to see you again very soon in our little shop.</p></div></div>"
    ),
    "a bare number beside votes": (
        "<div class=_a><div class=_b><div class=_c>{mark}<img src='data:,'></div></div><div "
        "class=_d>{text}</div><p class=_e>{name}</p><p class=_f>Certified Buyer, Pune</p><p "
        "class=_e>{n} months ago</p><span class=_g>{n}31</span></div>"
    ),
    "a backdrop and a bar": (
        "<div class=c><div class=Stars_x1><div><img src=/rating1.png></div><div "
        "style='max-width: {percent}%'><img src=/rating5.png></div></div><p>{text}</p></div>"
    ),
    "tenths in a class": "<div class=c><span class='allstar{mark}0 rating'></span><p>{text}</div>",
    "a number in any class of a rating": (
        "<div class=c><div class='rating-mdl n{mark}0'></div><p>{text}</p></div>"
    ),
    "one of a numbered row": "<div class=c><ul class=ratingstars>{row}</ul><p>{text}</div>",
    "aspects first": (
        "<div class=review><ul><li>Lid <b class=stars>2/5</b><li>Look <b class=stars>4/5</b></ul>"
        "<p>{text}</p><span class=rating-{mark}></span></div>"
    ),
    "aspects with names of their own": (
        "<div class=review><div><i class=stars-{mark}></i></div><p>{text}</p><ul><li "
        "class=score-lid>2/5<li class=score-look>4/5<li class=score-price>{mark}/5</ul></div>"
    ),
    "the reviewer's own standing": (
        "<div class=review><div class=user-reputation><b class=score>{other}</b></div><div><i "
        "class=stars-{mark}></i></div><p>{text}</p></div>"
    ),
    "custom elements": (
        "<review-card><star-row score={mark}></star-row><span slot=name>{name}</span>"
        "<drawer-more><span slot=content>{text}</span></drawer-more></review-card>"
    ),
    "a verdict beside the stars": (
        "<div class=c><p>Recommended</p><div>{stars}</div><p class=t>{text}</p></div>"
    ),
    "a reply with no class": (
        "<div class=k1><div class=k2>{name}</div><div aria-label='Rated {mark} stars out of five "
        "stars'></div><span class=k3>June {n}, 2023</span><div class=k4>{text}</div>{reply}</div>"
    ),
    "a reply to every review": (
        "<div class=m1><b>{mark}/5</b><p class=m2>{text}</p><p class=m3>Visited {n} May 2023</p>"
        "<div class=m4>{answer}</div></div>"
    ),
    "another language": (
        "<div class=avis><span class=note>{mark},0</span><span class=pseudo>{name}</span>"
        "<p>{text}</p><p>Publié il y a {n} jours</p></div>"
    ),
}
REPLY = (
    "<div class=k5><div class=k6>Acme Ltd</div><div class=k7>We are very sorry to hear of this, {}."
    " Please write to our support desk with your order number, and we will mend it.</div></div>"
)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_of_review_sites(layout):
    body = listed(
        LAYOUTS[layout],
        percent=lambda mark: 20 * mark,
        other=lambda mark: 6 - mark,
        answer=[
            f"You told us, {name}: {text[::-1]}" for name, text in zip(NAMES, TEXTS, strict=True)
        ],
        stars=row("★", "☆"),
        row=lambda mark: "".join(
            f"<li class='ratingstars-item{'--active' * (at == mark)}'><span>{at}</span>"
            for at in range(1, 6)
        ),
        reply=[REPLY.format(name) * (mark == 1) for name, mark in zip(NAMES, MARKS, strict=True)],
    )
    assert reviews(read(f"<h1>Kettle</h1><main>{body}</main>")) == RATED


def test_a_title_on_the_line_of_the_stars_is_not_read_as_a_rating():
    template = (
        "<div class=review><div><i class='icon-star review-rating'><span>{mark}.0 out of 5 stars"
        "</span></i> <span class=review-title>{title}</span></div><p>{text}</p></div>"
    )
    found = reviews(read(listed(template, [1, 2], TEXTS[1::2], title=["Useless", "Drips"])))
    assert found == [(f"Useless\n{TEXTS[1]}", 1, 5), (f"Drips\n{TEXTS[3]}", 2, 5)]


def test_a_title_that_touches_the_text_is_set_apart():
    template = (
        "<div class=review><b class=rating>{mark}/5</b>"
        "<div class=content>{text}<span class=review-title>{title}</span></div></div>"
    )
    found = reviews(read(listed(template, MARKS[:2], title=["Top kettle", "Sent back"])))
    assert [text for text, _, _ in found] == [f"Top kettle\n{TEXTS[0]}", f"Sent back\n{TEXTS[1]}"]


def test_a_dash_between_name_and_date_makes_no_con_of_the_text():
    parsed = read(
        "<div itemscope itemtype=http://schema.org/Review><meta itemprop=ratingValue content=5>"
        "<p><span class=author>Ada</span> – <span class=date>1 May 2025</span></p>"
        f"<p itemprop=reviewBody>{TEXTS[0]}</p><p>Pros<p>Quick<p>Cons<p>Short cord</div>"
    )
    assert (reviews(parsed), sides(parsed)) == (RATED[:1], (["Quick"], ["Short cord"]))


def test_decimal_scores_are_read_and_a_sidebar_of_notices_is_not():
    notices = listed(
        "<li><a href=/h>{name} Hotel</a><i class=stars_4 title='4-star hotel'></i>"
        "<p>Hurry! {n} other people are looking at this hotel.</p></li>"
    )
    stays = listed(
        "<li class=review><p>{n} June 2025</p><div class=review_score>{mark}</div>"
        "<p class=review_pos><i class=icon>갸</i>{text}</p><p class=review_neg>{con}</p></li>",
        [9.2, 7.5, 10],
        TEXTS[::2],
        con=["Thin walls.", "No lift.", "Dear parking."],
    )
    parsed = read(f"<ul>{notices}</ul><ol>{stays}</ol>")
    assert reviews(parsed) == [("", 9.2, 10), ("", 7.5, 10), ("", 10, 10)]
    assert sides(parsed) == (TEXTS[:6:2], ["Thin walls.", "No lift.", "Dear parking."])
    assert (parsed.scale, parsed.scale_assumed) == (10, False)


def test_marks_that_a_reviewer_types_do_not_replace_the_sites():
    template = (
        "<div class=entry><p>{text}{typed}</p><div class=rating hidden>Mark: {mark}</div></div>"
    )
    typed = ["<br>Spout: 6/10", "", "<br>Handle: 8/10", ""]
    assert marks(read(listed(template, [9, 2, 10, 3], typed=typed))) == [9, 2, 10, 3]


def test_a_review_may_be_of_any_length():
    long = "<br>".join(f"On day {day} it boiled the water as well as ever." for day in range(300))
    body = listed("<div class=c><b>{mark}/5</b><p>{text}</p></div>", [5, 4, 1], [long, *TEXTS])
    found = reviews(read(body))
    assert (len(found), found[0][0].count("\n")) == (3, 299)


@pytest.mark.parametrize(
    ("heading", "byline", "expected"),
    [
        ("Kettle", "Verified purchase", UNRATED),
        ("Customer reviews", "{n} weeks ago", UNRATED),
        ("8 thoughts on our kettle review", "{n} weeks ago", []),
    ],
)
def test_unrated_blocks_need_a_sign_that_they_are_reviews(heading, byline, expected):
    body = listed(f"<div class=z1><div class=z2>{{text}}</div><div class=z3>{byline}</div></div>")
    assert reviews(read(f"{ARTICLE}<h2>{heading}</h2><div>{body}</div>")) == expected


def test_buttons_and_links_inside_a_marked_body_are_left_out():
    template = (
        "<div class=hreview><span class=rating><span class=value-title title={mark}></span></span>"
        "<div class=description><p>{text}</p><ul><li><a href=/s>Tell a friend</a></ul>"
        "<button>Flag this review</button></div></div>"
    )
    assert reviews(read(listed(template))) == RATED


def test_a_page_may_hold_one_review():
    parsed = read(f"<div class=review><p class=score><b>4</b>/5</p><p>{TEXTS[0]}</p></div>")
    assert (reviews(parsed), parsed.found_by) == ([(TEXTS[0], 4, 5)], ("single block",))


@pytest.mark.parametrize(
    "body",
    [
        f"<div class=reviews><p class=stars>4.3 out of 5</p><p>{TEXTS[0]}</p></div>",
        f"<div class=reviews><p class=stars>5 out of 5</p><p>12 ratings</p><p>{TEXTS[0]}</p></div>",
        f"<div class=product><p class=stars>4/5</p><p>{TEXTS[0]}</p></div>",
        "<form class=review-form><p class=stars>★★★★★</p><p>Tell other people what you think of "
        "this kettle.</p><textarea></textarea></form>",
        listed(
            "<div class=tile><h3><a href=/p>{name}</a></h3><div class=product-reviews><b "
            "class=stars>{mark}/5</b></div><p>{text}</p><p>£{n}9</p><p>Get it 3 May 2026</div>"
        ),
        listed("<div class=post><b class=score>{n}3</b><p>{text}</p><p>{n} days ago</p></div>"),
        listed("<div class=comment><b class=score>{n}</b><p>{text}</p><p>{n} days ago</p></div>"),
    ],
    ids=["average", "count", "product", "form", "listing", "votes", "few votes"],
)
def test_what_is_no_review(body):
    assert reviews(read(ARTICLE + body)) == []


def test_questions_beside_reviews_are_no_reviews():
    questions = listed(
        "<div class='w-question box'><p>Verified Buyer</p><p class=t>Does size {name} fit a "
        "caravan's socket?</p></div>"
    )
    body = listed("<div class='w-review box'><p>Verified Buyer<p>{mark}/5<p class=t>{text}</div>")
    assert reviews(read(f"<div>{body}</div><div>{questions}</div>")) == RATED


def test_each_list_has_its_own_scale():
    critics = listed("<li class='review critic'><b class=score>{mark}</b><p>{text}", [90, 40])
    users = listed("<li class='review user'><b class=score>{mark}</b><p>{text}", [9, 4], TEXTS[2:])
    found = reviews(read(f"<ol>{users}</ol><aside><ol>{critics}</ol></aside>"))
    assert [each[1:] for each in found] == [(9, 10), (4, 10), (90, 100), (40, 100)]


def test_low_bare_marks_take_the_scale_of_the_average_or_are_assumed():
    body = listed(
        "<div class=review><b class=score>{mark}</b><p>{text}</p></div>", [4, 2], TEXTS[1::2]
    )
    average = {"@type": "Hotel", "aggregateRating": {"ratingValue": 7.9}}
    assert [best for _, _, best in reviews(read(body, data(average)))] == [10, 10]
    assert (read(body).scale, read(body).scale_assumed) == (None, True)


def test_ratings_that_run_against_the_words_are_dropped():
    body = listed(
        "<div class=review><b class=score>{mark}</b><p>{text}</p></div>", [6 - m for m in MARKS]
    )
    assert reviews(read(body)) == UNRATED


def test_five_like_stars_are_five_only_under_praise():
    template = (
        f"<div class=review><p class=stars>{'<i class=star></i>' * 5}</p><p>{{text}}</p></div>"
    )
    assert marks(read(listed(template, texts=TEXTS[::2]))) == [5] * 4
    assert reviews(read(listed(template.replace("<p>", "<p class=review-text>")))) == UNRATED


def test_the_average_is_not_each_reviews_rating():
    each = [
        {"@type": "Review", "reviewBody": text, "reviewRating": {"ratingValue": 4.6}}
        for text in TEXTS
    ]
    assert reviews(read("", data(each))) == UNRATED


CARD = "<div class=review><b class=author>{name}</b><b class=score>{mark}/5</b><p>{text}</p></div>"


def test_a_review_that_is_shown_twice_or_as_a_teaser_is_one():
    teasers = [f"{text[:50]}... <a href=/r>Read more</a>" for text in TEXTS[:2]]
    body = f"<aside>{listed(CARD, texts=teasers)}</aside><main>{listed(CARD) * 2}</main>"
    assert reviews(read(body)) == RATED


def test_a_pages_only_review_may_be_shown_twice():
    assert reviews(read(listed(CARD, texts=TEXTS[:1]) * 2)) == RATED[:1]


def test_a_long_list_of_short_reviews_is_no_form():
    pairs = [f"{TEXTS[n % 8][:45]} {TEXTS[(n + n // 8) % 8][-45:]}" for n in range(64)]
    body = "".join(CARD.format(name="Ada", mark=3, text=text) for text in pairs)
    assert len(reviews(read(body))) == len(pairs)


def test_a_teaser_beside_its_hidden_full_text_counts_once():
    texts = [
        f"<span class=a>{text[:40]}…</span><span class=b hidden>{text}</span>" for text in TEXTS
    ]
    assert reviews(read(listed(CARD, texts=texts))) == RATED


def test_a_teaser_ends_in_an_ellipsis_and_in_no_half_word():
    texts = ["The spout pours cleanly and the fil... <a href=/r>Read more</a>", TEXTS[1]]
    assert reviews(read(listed(CARD, texts=texts)))[0][0] == "The spout pours cleanly and the…"


def test_two_people_may_write_the_same_few_words():
    parsed = read(listed(CARD, [5, 5, 1, 5, 1], ["Good.", "Good.", *TEXTS[1:]]))
    assert [(each.text, each.author) for each in parsed.documents[:2]] == [
        ("Good.", NAMES[0]),
        ("Good.", NAMES[1]),
    ]
    assert NAMES[0] not in all_text(parsed)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(OPINIONS), min_size=3, unique=True), st.sampled_from(list(LAYOUTS)[:3])
)
def test_any_choice_and_order_of_reviews_keeps_their_ratings(chosen, layout):
    texts, given_marks = zip(*chosen, strict=True)
    found = reviews(read(listed(LAYOUTS[layout], given_marks, texts)))
    assert found == [(text, mark, 5) for text, mark in chosen]


def test_decimal_scores_with_no_telling_class_under_a_heading_of_reviews():
    marks = [2 * stars - 0.4 for _, stars in OPINIONS]
    cards = "".join(
        f'<li class="a"><div class="b">{mark}</div><p>{text}</p><span>3 May 2024</span></li>'
        for (text, _), mark in zip(OPINIONS, marks, strict=True)
    )
    found = reviews(read(f"<h2>Guest reviews</h2><ul>{cards}</ul>"))
    assert found == [(text, mark, 10) for (text, _), mark in zip(OPINIONS, marks, strict=True)]

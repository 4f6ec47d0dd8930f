import pytest
from paging import ARTICLE, all_text, data, read, sides

P1, P2, C1, C2 = "Boils fast", "Easy to fill", "Loud whistle", "Short cord"
PROS, CONS = f"<ul><li>{P1}</li><li>{P2}</li></ul>", f"<ul><li>{C1}</li><li>{C2}</li></ul>"
AFTER = "<p>The maker also sells a toaster in the same finish, which we will look at next week.</p>"


def rows(*lines):
    cells = ("".join(c if c.startswith("<t") else f"<td>{c}</td>" for c in row) for row in lines)
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def led(plus, minus, line="<li>{} {}</li>"):
    signed = zip((plus, plus, minus, minus), (P1, P2, C1, C2), strict=True)
    return "".join(line.format(sign, text) for sign, text in signed)


def headed(good, bad):
    return f"<h3>{good}</h3>{PROS}<h3>{bad}</h3>{CONS}"


LAYOUTS = {
    "heading": [
        headed("What Acme gets right", "Where it falls short"),
        headed("Acme K2: the good", "Acme K2: the bad"),
        headed("Les + du produit", "Les - du produit"),
        headed("Was spricht für den K2?", "Was spricht gegen den K2?"),
        headed("Cómpralo si...", "No lo compres si..."),
        headed("K2のメリット3選", "K2を使う際の注意点"),
        headed("〇", "△"),
        headed("Pros", "Cons").replace(P1, f"<span class=sr-only>Pro:</span> {P1}"),
        f"<button>What we liked about it</button>{PROS}<button>What we didn't like</button>{CONS}",
        PROS.replace("<ul>", "<ul><li class=top>Pros")
        + CONS.replace("<ul>", "<ul><li class=top>Cons"),
        f"<h4>Pros</h4><div><span class=tag>{P1}</span><span class=tag>{P2}</span></div>"
        f"<h4>Cons</h4><div><span class=tag>{C1}</span><span class=tag>{C2}</span></div>",
        headed("Pros", "Cons"),
        headed("The Good", "The Bad"),
        headed("For", "Against"),
        headed("+", "–"),
        headed("What we like", "What we don’t like"),
        headed("Acme K2 pros", "Acme K2 cons"),
        headed("1. What are the advantages of steel?", "2. What are the drawbacks of steel?"),
        headed("👍", "👎"),
        headed("<img alt=Pros>", "<img alt=Cons>"),
        headed("Why you should buy it", "Why you shouldn't"),
        headed("Das hat uns gut gefallen", "Das hat uns weniger gefallen"),
        headed("Pros", "Cons") + "<ul class=specs><li>Weighs one kilo</li></ul>",
        headed("Pros", "Cons").replace("<li>", "<li><i class=material-icons>done</i>"),
        f"<p>Pros:\n- {P1}\n- {P2}\n\nCons:\n- {C1}\n- {C2}\n\nI kept it.</p>",
        f"<h2>Pros</h2><p><b>1. {P1}</b><p>In a minute.<p><b>2. {P2}</b></p><h2>Cons</h2>"
        f"<p><b>1. {C1}</b><p>It woke us.<p><b>2. {C2}</b></p><h2>Price</h2>",
        headed("Les +", "Les -"),
        headed("On a aimé", "On n’a pas aimé"),
        headed("Lo mejor", "Lo peor"),
        headed("Pro", "Kontra"),
        headed("【メリット】", "【デメリット】"),
        headed("この製品の良い点", "この製品の気になる点"),
        f"<p><b>👍 Pros</b></p>{PROS}<p><b>👎 Cons:</b></p>{CONS}",
        f"<h3>Pros</h3><p>Here is what stood out.</p>{PROS}<h3>Cons</h3><p>But note:</p>{CONS}",
        f"<h3>Pros</h3><ul><li>{P1}</li></ul><ul><li>{P2}</li></ul><h3>Cons</h3>{CONS}",
        f"<h3>Pros</h3><ul><li>Boils<br>fast</li><li>{P2}</li></ul><h3>Cons</h3>{CONS}",
        f"<h3>Pros</h3><p>{P1}</p><p>{P2}</p><h3>Cons</h3><p>{C1}</p><p>{C2}</p><h3>Next</h3>",
        f"<p>Pros:<br>- {P1}<br>- {P2}<br><br>Cons:<br>- {C1}<br>- {C2}<br>I kept it.</p>",
        f"<p>Pros<br>{P1}<br>{P2}<br>Cons<br>{C1}<br>{C2}<br><br>I kept it.</p>",
        f"<h3>Pros</h3><p>{P1}<br>{P2}</p><h3>Cons</h3><p>{C1}<br>{C2}</p>",
        f"<dl><dt>Pros<dd>{P1}<dd>{P2}<dt>Cons<dd>{C1}<dd>{C2}<dt>Weight<dd>One kilo</dl>",
        f"<ul><li>Pros{PROS}</li><li>Cons{CONS}</li><li>Made in Hull</li></ul>",
        f"<ul><li><b>Pros</b><li>{P1}<li>{P2}<li><b>Cons</b><li>{C1}<li>{C2}</ul>",
        f"<details><summary>Pros</summary>{PROS}</details><details><summary>Cons</summary>{CONS}"
        "</details>",
        f"<div><div>Pros</div><div>{P1}</div><div>{P2}</div></div>"
        f"<div><div>Cons</div><div>{C1}</div><div>{C2}</div></div>",
        f"<h2>Pros</h2><h3>{P1}</h3><p>In a minute.</p><h3>{P2}</h3><h2>Cons</h2><h3>{C1}</h3>"
        f"<p>It woke us.</p><h3>{C2}</h3><h2>Price</h2>",
        rows([f"<b>Pros</b>{PROS}", f"<b>Cons</b>{CONS}"]),
        rows(["<th>Pros</th>"], [P1], [P2], ["<th>Cons</th>"], [C1], [C2]),
    ],
    "table": [
        rows(["<th>Pros</th>", "<th>Cons</th>"], [P1, C1], [P2, C2]),
        rows(["Cons", "Pros"], [CONS, PROS]),
        rows(["Pros", "Cons"], [P1, C1], [P2, ""], ["", C2]),
        rows(["Model", "Pros", "Cons"], ["Small one", P1, C1], ["Large one", P2, C2]),
        rows(["", "Pros", "Cons"], ["<td rowspan=2>Steel</td>", P1, C1], [P2, C2]),
        rows(["Pros", "Cons"], ["✓", P1, "✗", C1], ["<img src=y>", P2, "", ""], ["", "", "✗", C2]),
        rows(["<th colspan=2>Pros</th>", "<th colspan=2>Cons</th>"], ["", PROS, "", CONS]),
        rows(["<th>Pros</th>", PROS], ["<th>Cons</th>", CONS], ["<th>Size</th>", "Two litres"]),
        rows(["+", P1], ["+", P2], ["-", C1], ["-", C2]),
        f"<table><thead><tr><th>Pros<th>Cons</thead><tbody><tr><td>{P1}<br>{P2}<td>{CONS}</table>",
    ],
    "columns": [
        f"<div class=grid><p>Pros<p>Cons<p>{P1}<p>{C1}<p>{P2}<p>{C2}</div>",
        f"<div><h4>Pros</h4><h4>Cons</h4><div><p>{P1}<p>{P2}</div><div><p>{C1}<p>{C2}</div></div>",
        f"<div><div><h4>Pros</h4><h4>Cons</h4></div><div>{PROS}{CONS}</div></div>",
        f"<div><h4>Pros</h4><h4>Cons</h4>{PROS}{CONS}</div>",
        f"<div><div><div>Pros</div><div>Cons</div></div><div><div>{P1}</div><div>{C1}</div></div>"
        f"<div><div>{P2}</div><div>{C2}</div></div></div>",
        f"<ul><li><a href=#a>Pros</a><li><a href=#b>Cons</a></ul><div>{PROS}</div>{CONS}",
        f"<div><button>Pros</button><button>Cons</button></div><div>{PROS}</div><div>{CONS}</div>",
    ],
    "inline": [
        f"<h3>Pro: {P1}</h3><p>In a minute.</p><h3>Con: {C1}</h3><h3>Pro #2: {P2}</h3>"
        f"<h3>Con #2: {C2}</h3>",
        f"<p><b>Pros:</b> {P1}<br>- {P2}</p><p><b>Cons:</b> {C1}<br>- {C2}</p>",
        f"<p><b>Pro</b> {P1}<p><b>Pro</b> {P2}<p><b>Con</b> {C1}<p><b>Con</b> {C2}</p>",
        f"<p>Pros: {P1}<br>{P2}<br>Cons: {C1}<br>{C2}</p>",
        f"<p><b>Liked</b> · {P1}<br>{P2}</p><p><b>Disliked</b> · {C1}<br>{C2}</p>",
    ],
    "class": [
        f"<div aria-label=Pros>{PROS}</div><div aria-label=Cons>{CONS}</div>",
        "<ul><li><a href=#s>Specs</a><li><a href=#a>Pros</a><li><a href=#b>Cons</a></ul>"
        f"<ul id=s><li>Two litres<li>Steel body</ul><div id=a>{PROS}</div><div id=b>{CONS}</div>",
        f"<div id=pros>{PROS}</div><div id=cons>{CONS}</div>",
        f"<div class='pros-cons'><div class='pros-cons__pros'>{PROS}</div>"
        f"<div class='pros-cons__cons'>{CONS}</div></div>",
        "<ul>" + led("isPositive", "isNegative", "<li class={}>{}</li>") + "</ul>",
    ],
    "sign": [
        led("✅", "❌", "<p><img class=emoji alt={}> {}</p>"),
        led("thumb_up", "thumb_down", "<li><i class=material-icons>{}</i>{}</li>"),
        PROS.replace("<ul", "<ul class=check-list") + CONS.replace("<ul", "<ul class=cross-list"),
        f"<ul>{led('+', '-')}</ul>",
        f"<ul>{led('✔️', '❌')}</ul>",
        f"<p>{led('(+)', '(-)', '{} {}<br>')}</p>",
        "<ul>" + led("plus", "minus", "<li><i class='fa fa-{}-circle'></i> {}</li>") + "</ul>",
        "<ul>" + led("tick", "cross", "<li><img src='/img/{}.svg'>{}</li>") + "</ul>",
        led("✓", "✗", "<div><div>{}</div><div>{}</div></div>"),
    ],
}


@pytest.mark.parametrize(("cue", "html"), [(c, h) for c, all in LAYOUTS.items() for h in all])
def test_items_go_to_their_side_once(cue, html):
    parsed = read(f"<article>{ARTICLE}{html}{AFTER}</article>")
    assert sides(parsed) == ([P1, P2], [C1, C2])
    (document,) = parsed.documents
    assert {item.cue for item in document.pros + document.cons} == {cue}
    assert [all_text(parsed).count(item) for item in (P1, P2, C1, C2)] == [1] * 4
    assert "Cons" not in document.text
    assert "brushed steel" in document.text


def test_both_sides_in_one_paragraph():
    html = "<p>A fine kettle. Pros: fast, light. Cons: loud. Overall we would buy it again.</p>"
    parsed = read(ARTICLE + html)
    assert sides(parsed) == (["fast, light."], ["loud."])
    assert "A fine kettle. Overall we would buy it again." in parsed.documents[0].text


def test_one_paragraph_for_each_side_leaves_the_text_that_follows():
    html = "<h3>Pros</h3><p>It boils fast.</p><h3>Cons</h3><p>It is loud.</p>"
    assert sides(read(html + AFTER)) == (["It boils fast."], ["It is loud."])


def test_schema_notes_and_their_visible_twins_count_once():
    def notes(*names):
        return {"itemListElement": [{"@type": "ListItem", "name": name} for name in names]}

    product = {"@type": "Product", "positiveNotes": notes(P1, P2), "negativeNotes": notes(C1, C2)}
    assert sides(read(ARTICLE, data(product))) == ([P1, P2], [C1, C2])
    assert sides(read(ARTICLE + headed("Pros", "Cons"), data(product))) == ([P1, P2], [C1, C2])


def test_none_under_cons_is_an_item():
    html = f"<h3>Pros</h3>{PROS}<h3>Cons</h3><ul><li>N/A</li></ul>"
    assert sides(read(ARTICLE + html)) == ([P1, P2], ["N/A"])


LINKS = "<ul><li><a href=/a>Ten kettles to try</a></li><li><a href=/b>How to descale</a></li></ul>"


@pytest.mark.parametrize(
    "html",
    [
        "<ul><li><a href=#a>Pros and cons</a></li><li><a href=#b>Verdict</a></li></ul>",
        "<ol><li><a href=#a>Pros</a><li><a href=#b>Cons</a><li><a href=#c>Verdict</a></ol>",
        "<ol><li>Design<li>Pros<li>Cons<li>Verdict<li>Where to buy</ol>",
        f"<h2>Pros and cons</h2>{PROS}",
        f"<h3>Free</h3>{CONS}<h3>Pro</h3>{PROS}<h3>Plus</h3>{PROS}",
        f"<h3>Ask the pros</h3>{PROS}",
        f"<h3>Les plus lus</h3>{LINKS}<h3>Les moins chers</h3>{LINKS}",
        f"<h3>Les plus</h3>{LINKS}<h3>Les moins</h3>{LINKS}",
        headed("Where to buy", "You may also like"),
        headed("Küche", "Bad"),
        headed("Gut", "Bad"),
        f"<h3>Con</h3>{PROS}<p>Café con: leche y azúcar</p>",
        f"<h3>Ihre Vorteile</h3>{PROS}",
        f"<h3>Vorteile</h3><ul>{led('✓', '✓')}</ul>",
        "<h3>Positive</h3><p>1,204</p><h3>Negative</h3><p>96</p>",
        "<div class=vote-positive>12</div><div class=vote-negative>3</div>",
        "<p class=pro-tip>Descale it monthly.</p><p class=con>Unplug it first.</p>",
        "<p>+44 20 7946 0000<br>- closed on Sundays<br>- open late on Fridays</p>",
        "<pre>+ added a line\n- removed a line</pre>",
        f"<div><h3>Basic</h3><p>$5 a month</p><ul>{led('✓', '✗')}</ul></div>",
        rows(["Feature", "Ours", "Theirs"], ["Timer", "✓ Built in", "✗ Sold apart"]),
        f"<ul>{led('✓', '-')}</ul>",
        "<h3>What's included</h3>" + led("✓", "✗"),
        "<h3>Changelog</h3>" + led("+", "-"),
        "<label>Pros</label><textarea></textarea><p>Say what you liked</p>"
        "<label>Cons</label><textarea></textarea><p>Say what went wrong</p>",
        "<p><a href=#a>Pros</a></p><p><a href=#b>Cons</a></p>",
        f"<div><button>Like</button><button>Dislike</button></div>{PROS}",
    ],
)
def test_near_misses_give_no_items(html):
    assert sides(read(ARTICLE + html + AFTER)) == ([], [])

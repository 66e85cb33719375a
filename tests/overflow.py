"""What a long language breaks on a Playwright page, in its shadow roots too."""

import re

_WALK = """
    const parentOf = (it) => it.assignedSlot ?? it.parentElement ?? it.getRootNode().host;
    const all = (root) =>
        [...root.querySelectorAll("*")].flatMap((it) =>
            it.shadowRoot ? [it, ...all(it.shadowRoot)] : [it]);
    const shown = (it) =>
        getComputedStyle(it).display === "contents"
            ? shown(parentOf(it))
            : it.checkVisibility({ visibilityProperty: true });
    const ownText = (it) => [...it.childNodes].filter((n) => n.nodeType === 3 && n.data.trim());
    const within = (it, selector) =>
        !!it && (it.matches(selector) || within(parentOf(it), selector));
"""

_OVERFLOWS = (
    "([scrollers, ignore]) => {"
    + _WALK
    + """
    const name = (it) => [it.localName, ...it.classList].join(".");
    const screen = { left: 0, right: document.documentElement.clientWidth };
    const outside = (a, b) => a.left < b.left - 1.5 || a.right > b.right + 1.5;

    /** Follows a box outwards, from the first element that should hold it. */
    function fault(box, holder, isText) {
        let held = false;
        for (let it = holder; it && it !== document.body; it = parentOf(it)) {
            const style = getComputedStyle(it);
            if (it.matches(scrollers) || style.clipPath !== "none") return "";
            if (["inline", "contents"].includes(style.display) && it.localName !== "svg") continue;
            if (it.ownerSVGElement) continue;
            const room = it.getBoundingClientRect();
            const clips = style.overflowX !== "visible";
            if (clips && room.width <= 1) return "";  // For screen readers only.
            if (outside(box, room) && (clips || !held))
                return `${clips ? "is cut off by" : "sticks out of"} ${name(it)}`;
            // A line's box is taller than its letters, so only half a line counts.
            const slack = isText ? box.line / 2 : 1.5;
            const below = box.bottom > room.bottom + slack || box.top < room.top - slack;
            if (below && isText && ["hidden", "clip"].includes(style.overflowY))
                return `is cut off at the foot of ${name(it)}`;
            if (below && isText && !held && style.overflowY === "visible")
                return `is too tall for ${name(it)}`;
            if (/auto|scroll/.test(style.overflowY)) isText = false;
            held = true;
            if (style.position === "fixed") break;
        }
        return outside(box, screen) ? "leaves the screen" : "";
    }

    const spokenOnly = (it) =>
        !!it && (getComputedStyle(it).clipPath === "inset(50%)" || spokenOnly(parentOf(it)));

    const faults = [];
    if (document.documentElement.scrollWidth > screen.right + 1)
        faults.push("the page scrolls sideways");
    for (const it of all(document.body)) {
        if (it.matches("option, optgroup, textarea") || !shown(it)) continue;
        if ((ignore && within(it, ignore)) || spokenOnly(it)) continue;
        for (const text of ownText(it)) {
            const range = new Range();
            range.selectNodeContents(text);
            const box = range.getBoundingClientRect().toJSON();
            box.line = range.getClientRects()[0]?.height ?? 0;
            const found = box.width && fault(box, it, true);
            if (found) faults.push(`"${text.data.trim().slice(0, 40)}" ${found}`);
        }
        const { position, clipPath } = getComputedStyle(it);
        const box = it.getBoundingClientRect();
        if (it.ownerSVGElement || box.width <= 1 || clipPath !== "none") continue;
        if (!it.matches("button, input, select, table, img, svg, canvas, fieldset, dialog"))
            continue;
        const placed = position === "absolute" || position === "fixed";
        if (placed && within(it, scrollers)) continue;
        const found = fault(box, placed ? null : parentOf(it));
        if (found) faults.push(`${name(it)} ${found}`);
    }
    return [...new Set(faults)];
}"""
)

_TEXTS = (
    "(ignore) => {"
    + _WALK
    + """
    const spoken =
        ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"];
    const seen = (it) => shown(it.closest("select, svg") ?? it);
    return all(document.body)
        .filter((it) => !it.matches("style, script") && seen(it) && !within(it, ignore))
        .flatMap((it) => [
            ...(it.matches("textarea") ? [] : ownText(it).map((text) => text.data.trim())),
            ...spoken.map((name) => it.getAttribute(name) ?? ""),
        ]);
}"""
)

# The board, and tables.
SCROLLERS = ".view, .sheet"
_LINK = r"https?://\S+"


def overflows(page, scrollers="", ignore=""):
    """Text and controls that leave the screen or their box, or are cut off.

    Both options are CSS selectors: what else scrolls sideways on purpose, and what to skip.
    """
    return page.evaluate(_OVERFLOWS, [", ".join(filter(None, [SCROLLERS, scrollers])), ignore])


def untranslated(page, allowed=(), ignore=""):
    """Shown or spoken texts with two plain letters in a row, which the pseudo-language never has.

    `allowed` are regular expressions for what stays as it is, such as players' names. Links and
    whatever is marked `translate="no"` pass.
    """
    texts = page.evaluate(_TEXTS, ", ".join(filter(None, ["[translate=no]", ignore])))
    kept = re.compile("|".join([_LINK, *allowed]))
    return sorted({text for text in texts if re.search("[A-Za-z]{2}", kept.sub(" ", text))})


def faults(page, allowed=(), scrollers="", ignore=""):
    """Both checks, for `assert faults(page) == []`."""
    escaped = [f'"{text}" is not translated' for text in untranslated(page, allowed, ignore)]
    return overflows(page, scrollers, ignore) + escaped

"""The check that other tests rely on finds each kind of fault."""

from tests.overflow import overflows, untranslated

BOX = "width: 40px; white-space: nowrap"
SOUND = f"""<p>1 2 3</p><div class="sheet" style="{BOX}; overflow: auto">1111111111111</div>
    <p hidden>Hidden</p><p translate="no">Ann</p><p>Bob http://localhost/room</p>"""
FAULTY = f"""<p style="{BOX}">2222222222222</p><p style="{BOX}; overflow: hidden">3333333333333</p>
    <p style="width: 20px; height: 20px; overflow: hidden">4 4 4 4 4 4</p>
    <p style="width: 900px; text-align: right" aria-label="Spoken">Seen</p>"""


def test_faults_are_found_inside_a_shadow_root(browser):
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        shadow = '<div><template shadowrootmode="open">{}</template></div>'
        page.set_content(shadow.format(SOUND))
        assert overflows(page) + untranslated(page, ["Bob"]) == []
        page.set_content(shadow.format(FAULTY))
        assert untranslated(page) == ["Seen", "Spoken"]
        assert overflows(page) == [
            "the page scrolls sideways",
            '"2222222222222" sticks out of p',
            '"3333333333333" is cut off by p',
            '"4 4 4 4 4 4" is cut off at the foot of p',
            '"Seen" leaves the screen',
        ]

from playwright.sync_api import expect

from tests.web.checks import assert_sound
from tests.web.panels.sheets import arrived, bare_page
from tests.web.sitting import press


def open_form(page, game, preset):
    page.get_by_role("radio", name=game).check()
    page.get_by_role("radio", name=preset).check()
    press(page, "Set the rules")
    form = page.get_by_role("dialog")
    form.evaluate("(form) => form.querySelectorAll('details').forEach((d) => d.open = true)")
    return form


def created(room, form):
    press(form, "Create table")
    view = room.spectator().view(arrived(form.page))
    return view["rules"] | view["settings"]


def test_an_untouched_form_holds_every_rule_and_setting_of_each_preset(room, visit):
    games = room.spectator().get("/room").json()["games"]
    submit_untouched = """async ([game, preset, seats]) => {
        const {newTableForm} = await import("/static/panels/rules/form.js");
        const {groups} = await import(`/static/games/${game}/fields.js`);
        return new Promise((saved) => {
            const form = newTableForm(groups, preset, seats, async (setup) => saved(setup));
            document.body.append(form);
            form.requestSubmit();
            form.remove();
        });
    }"""
    page = bare_page(visit, room)
    for name, game in games.items():
        for preset in game["presets"].values():
            settings = {key: preset["settings"][key] for key in game["settings"]}
            saved = page.evaluate(submit_untouched, [name, preset, game["seats"]])
            assert saved == {"rules": preset["rules"], "settings": settings}
        fields = page.evaluate(f"import('/static/games/{name}/fields.js').then((m) => m.groups)")
        offered = {f["key"]: f.get("options") for group in fields for f in group["fields"]}
        for key, choices in game["choices"].items():
            assert sorted(value for value, _ in offered[key]) == sorted(choices)


def test_blackjack_rules_are_set_in_plain_words(room, visit):
    form = open_form(visit(room.url, phone=True), "Blackjack", "Casino")
    form.get_by_label("Greatest bet").fill("１０,０００")
    form.get_by_label("Starting chips").fill("")
    form.get_by_label("Blackjack pays").fill("6 : 5")
    form.get_by_label("Percent dealt").fill("57")
    form.get_by_label("Minutes to keep").fill("1.5")
    form.get_by_label("Decks").select_option("2")
    form.get_by_label("Double on").select_option("10 or 11")
    form.get_by_label("The dealer hits a soft 17").check()
    assert_sound(form.page)
    wanted = {"max_bet": 1_000_000, "stack": None, "natural_pays": "6:5", "penetration": 0.57}
    wanted |= {"seat_hold": 90, "decks": 2, "double_on": "10-11", "dealer_hits_soft_17": True}
    assert wanted.items() <= created(room, form).items()


def test_a_casinos_rarer_rules_are_set_too(room, visit):
    form = open_form(visit(room.url, phone=True), "Blackjack", "Vegas Strip")
    expect(form.get_by_label("original bets only")).to_be_hidden()
    form.get_by_label("The dealer checks for blackjack first").uncheck()
    form.get_by_label("original bets only").check()
    form.get_by_label("Surrender").select_option("Early, not against an ace")
    form.get_by_label("Charlie").select_option("6")
    form.get_by_label("Boxes for each player").select_option("2")
    press(form, "Add a side bet", "Add a side bet")
    assert_sound(form.page)
    wanted = {"original_bets_only": True, "surrender": "early_ten", "charlie": 6, "boxes": 2}
    wanted |= {"side_bets": ["perfect_pairs", "21+3"], "resplit_aces": True}
    assert wanted.items() <= created(room, form).items()


def test_refusals_lose_nothing_and_blinds_in_cents_give_two_decimals(room, visit):
    form = open_form(visit(room.url, phone=True), "Hold'em", "Cash game")
    form.get_by_label("Small blind").fill("0.25")
    form.get_by_label("Big blind", exact=True).fill("0.50")
    for label, typed, message in [
        ("Small blind", "<b>1", "Small blind: “<b>1” is not a number."),
        ("Small blind", "0.00001", "Small blind: “0.00001” is finer than the smallest chip"),
        ("Small blind", "20", "The small blind cannot be more than the big blind."),
        ("Straddle", "0.75", "A straddle is at least twice the big blind."),
        ("Starting chips", "-5", "Starting chips: The amount must be more than 0."),
        ("Starting chips", " ", "Starting chips: This cannot be left empty."),
        ("Minutes for each level", "2000", "Enter a number from 0 to 1440."),
        ("Seconds for a move", "0.5", "Seconds for a move: Enter 0, or at least 5."),
        ("Least buy-in", "2000", "“Least buy-in” cannot be more than “Starting chips”."),
    ]:
        field = form.get_by_role("textbox", name=label)
        before = field.input_value()
        field.fill(typed)
        field.press("Enter")
        expect(form.page.get_by_role("alert")).to_contain_text(message)
        expect(field).to_have_value(typed)
        field.fill(before)
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(form.get_by_role("alert")).to_be_in_viewport()
    press(form, "Close")
    press(form.page, "Set the rules")
    wanted = {"decimals": 2, "small_blind": 25, "big_blind": 50, "stack": 100_000, "min_bet": 1}
    assert wanted.items() <= created(room, form).items()

"""The page in its other languages, with the catalogues that are shipped."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.sitting import address, button, press, status

ENGLISH_WORD = re.compile(r"\b(?!holecard)[A-Za-z]{3,}")
CUT_BUTTONS = """() => [...document.querySelectorAll(".btn, .stakes b")]
    .filter((it) => it.clientWidth && it.scrollWidth > it.clientWidth + 1)
    .map((it) => it.textContent)"""


def test_the_browsers_language_holds_until_the_switch_picks_another_for_every_page(room, visit):
    table = room.guest().create("blackjack")
    page = visit(f"http://cards.test:{room.port}/", locale="ja-JP")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(button(page, "テーブルを作る")).to_be_visible()
    page.get_by_label("言語").select_option("हिन्दी")
    expect(button(page, "टेबल बनाएँ")).to_be_visible()
    expect(page.get_by_role("combobox")).to_have_value("hi")

    page.goto(address(room, table))
    expect(page.locator("html")).to_have_attribute("lang", "hi")
    page.get_by_label("आपका नाम").fill("ब" * 100)
    press(page, "बैठें")
    # The browser still asks for Japanese, and the refusal follows the switch.
    expect(page.get_by_text("नाम में अधिकतम 24 अक्षर हो सकते हैं।")).to_be_visible()

    press(page, "मेन्यू", "सेटिंग")
    page.get_by_label("भाषा").select_option("English")
    expect(button(page, "Sit down")).to_be_visible()


def test_a_refused_rule_is_named_by_its_label_in_the_players_language(room, visit):
    page = visit(room.url, locale="zh-CN")
    press(page, "设置规则")
    page.get_by_label("最低下注").fill("2000")
    page.get_by_role("dialog").get_by_role("button", name="创建牌桌").click()
    expect(page.locator(".problem")).to_have_text("“最低下注” 不能大于 “最高下注”。")


def test_korean_particles_follow_the_name_in_the_page_and_in_refusals(room, visit):
    table, seoa, minjun = room.seated("holdem", names=["서아", "민준"], clock=0)
    page = visit(address(room, table), locale="ko-KR")
    for name, refusal in (("민준", "민준은 이미"), ("서아", "서아는 이미")):
        page.get_by_label("이름").fill(name)
        page.get_by_label("이름").press("Enter")
        expect(page.get_by_text(re.compile(f"{name}.*쓰고 있는"))).to_contain_text(refusal)

    seoa.move(table, "deal")
    expect(status(page)).to_have_text("민준을 기다리는 중")
    minjun.move(table, "raise_to", 20)
    expect(status(page)).to_have_text("서아를 기다리는 중")
    seoa.move(table, "raise_to", 47)
    play = page.locator(".feed.play")
    expect(play).to_contain_text("민준이 20으로 레이즈합니다.")
    expect(play).to_contain_text("서아가 47로 레이즈합니다.")


# These two have the longest words.
@pytest.mark.parametrize(
    ("locale", "turn"), [("ja", "あなたの番です"), ("hi", "आपकी बारी")], ids=["ja", "hi"]
)
def test_a_turn_on_a_phone_has_no_english_and_no_word_cut_off(room, visit, locale, turn):
    table, al, bo = room.seated("holdem", names=["Al", "Bo"], clock=3600)
    al.move(table, "deal")
    page = visit(address(room, table), guest=bo, phone=True, locale=locale)
    expect(status(page)).to_have_text(turn)
    expect(page.locator(".move")).to_have_count(3)
    assert ENGLISH_WORD.findall(page.locator("body").inner_text()) == []
    assert page.evaluate(CUT_BUTTONS) == []


def test_a_bots_level_is_in_the_players_language_and_a_persons_name_is_as_typed(room, visit):
    table, host, twin = room.seated("holdem", names=["Al", "Strong 1"], clock=0, deal_delay=3600)
    host.do(table, "add_bot", bot="caller")
    host.move(table, "deal")
    page = visit(address(room, table), guest=host, locale="ko")
    expect(page.locator(".seat .name")).to_have_text(["Al", "Strong 1", "콜러 1"])
    expect(page.locator(".feed.play")).to_contain_text("콜러 1이")
    for guest in (twin, host):
        guest.do(table, "sit_out")
    twin.do(table, "leave")
    host.until(table, lambda view: view["legal"])
    host.move(table, "fold")
    host.until(table, lambda view: view["deal"]["result"])
    host.do(table, "remove", seat=2)
    page.reload()
    press(page, "메뉴", "기록")
    expect(page.locator(".results")).to_contain_text("콜러 1")
    page.locator(".entry").click()
    expect(page.locator(".replay .name")).to_have_text(["Al", "Strong 1", "콜러 1"])

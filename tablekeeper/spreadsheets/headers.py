"""What a header says that its column may hold, in English, Italian or Chinese."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tablekeeper.spreadsheets.reading import Field

HEADER_ROWS = 60
_LONGEST_HEADER = 80

# Each idea, with the words for it. The last words add nothing.
_IDEAS = {
    "player": "player players p pl ply plr punto punta giocatore xian 闲 閒 閑 闲家 閒家 閑家 玩家",
    "banker": "banker bankers bank b bk bnk bkr banco banchiere zhuang 庄 莊 庄家 莊家",
    "cards": "cards card c carte carta 牌 手牌 牌面 牌型 卡牌 开牌 開牌 牌组 牌組",
    "hand": "hand hands mano",
    "total": "total totals tot score scores points point pts pt value val sum totale punti punteggio valore somma"
    " 点 點 点数 點數 总点数 總點數 分数 分數 得分 总分 總分 总点 總點 总和 總和 合计 合計 分",
    "count": "count",
    "0": "0",
    "1": "1 first 1st prima 一",
    "2": "2 second 2nd seconda 二",
    "3": "3 third 3rd draw drawn terza 三 补 補",
    "shoe": "shoe shoes boot sabot scarpa 靴 靴数 靴數 靴次 牌靴",
    "coup": "coup coups round rounds rnd rd colpo colpi giro smazzata 局 局数 局數 局次 铺 鋪 口 手数 手數 回合"
    " 铺数 鋪數 轮 輪 轮次 輪次 场次 場次",
    "game": "game deal play trial partita gioco turno 游戏 遊戲 牌局",
    "giocata": "giocata",
    "number": "no nr num number n id index idx seq code numero 号 號 编号 編號 序号 序號",
    "name": "name nome 名 姓名 名称 名稱",
    "winner": "winner winners winning victor vincitore vincente 赢家 贏家 胜方 勝方 赢方 贏方 胜者 勝者 获胜方 獲勝方"
    " 获胜者 獲勝者",
    "result": "result results res outcome decision verdict risultato esito 结果 結果 胜负 勝負 输赢 輸贏 开奖 開獎"
    " 赛果 賽果 结局 結局",
    "win": "win wins won vince vinto vittoria 赢 贏 胜 勝",
    "seat": "seat box position pos posto postazione posizione 座位 座 位置 位",
    "bettor": "bettor patron customer guest cliente 客人",
    "bet": "bet bets wager wagers puntata scommessa 投注 下注 押注 注",
    "side": "type kind option choice side on spot area selection tipo lato 类型 類型 项目 項目 区域 區域 玩法",
    "stake": "stake stakes staked wagered posta puntato 注码 注碼 本金",
    "amount": "amount amt size importo ammontare 金额 金額 额 額",
    "paid": "paid payout payouts payment payoff pay winnings pagato pagamento vincita pagata"
    " 赔付 賠付 派彩 赔款 賠款 彩金 支付 实付 實付 赔彩 賠彩 赔 賠 奖金 獎金",
    "collected": "collected taken incassato incassata ritirata ritirato riscosso 收取 已收 已收取 收走",
    "date": "date day data giorno 日期",
    "time": "time timestamp datetime ts when created start started ora orario 时间 時間",
    "dealer": "dealer croupier mazziere 荷官 庄荷 莊荷 发牌员 發牌員",
    "table": "table tavolo 桌 台 桌台 枱",
    "rules": "rules ruleset regole regolamento 规则 規則",
    "simulated": "simulated",
    "": "s of in the who by out at final recorded actual announced declared called dealt held placed house str json"
    " list di del della de il la chi ha finale 的 第 几 幾 本 张 張 最终 最終 实际 實際"
    " eur euro usd gbp chf hkd mop cny rmb aud cad sgd jpy 元",
}
_WORDS = {word: idea for idea, words in _IDEAS.items() for word in words.split()}
# Words run together are taken apart, but not into single letters: anything can be spelt with those.
_PIECE = re.compile(
    "|".join(sorted((word for word in _WORDS if len(word) > 1 or not word.isascii()), key=len, reverse=True))
)

# The sets of ideas that name each field, the surest first.
_NAMES = {
    Field.SHOE: "shoe, shoe number, shoe name",
    Field.COUP: "coup, coup number, hand, hand number, game coup, game coup number, game, game number,"
    " giocata, giocata number,"
    " shoe coup, shoe coup number, shoe hand, shoe hand number, shoe game, shoe game number",
    Field.DATE: "date, game date",
    Field.TIME: "time, date time, coup time, game time, hand time",
    Field.TABLE: "table, table number, table name",
    Field.DEALER: "dealer, dealer name, dealer number",
    Field.RULES: "rules, rules name",
    Field.WINNER: "winner, winner hand, winner side, winner name, result, coup result, game result, hand result,"
    " coup winner, game winner, winner result, win, win side, win hand, cards result, coup win",
    Field.SEAT: "seat, seat number, bettor seat, player seat, bettor, bettor number, player number, player name",
    Field.BET: "bet, bet side, bet name, side, stake side, giocata, giocata side",
    Field.STAKE: "stake, stake amount, bet amount, bet stake, amount, bet total, bet",
    Field.PAID: "paid, paid amount, paid total, win amount, winner amount, win",
    Field.COLLECTED: "collected, stake collected, bet collected",
    Field.SIMULATED: "simulated",
}
_OTHER_NAMES = {"b p t": "winner", "pt": "player total", "bt": "banker total"}
_HANDS = {"player": (Field.PLAYER_CARDS, Field.PLAYER_TOTAL), "banker": (Field.BANKER_CARDS, Field.BANKER_TOTAL)}


class Meaning(NamedTuple):
    """A lower `doubt` wins between columns; 0 is the field's own name. `card` numbers a single card."""

    field: Field
    doubt: int
    card: int | None = None


def _meanings() -> dict[frozenset[str], list[Meaning]]:
    known: dict[frozenset[str], list[Meaning]] = {}

    def add(field: Field, names: str, card: int | None = None) -> None:
        for doubt, name in enumerate(names.split(","), 1):
            known.setdefault(frozenset(name.split()), []).append(Meaning(field, doubt, card))

    for field, names in _NAMES.items():
        add(field, names)
    for hand, (cards, total) in _HANDS.items():
        add(cards, f"{hand} cards, {hand} hand cards, {hand} hand, {hand}")
        add(
            total,
            f"{hand} total, {hand} hand total, {hand} cards total, {hand} count, {hand} result, {hand}, {hand} hand",
        )
        for card in range(4):
            add(cards, f"{hand} cards {card}, {hand} {card}, {hand} hand {card}, {hand} cards total {card}", card)
    # Some know the Banker hand as the dealer's.
    add(Field.BANKER_CARDS, "dealer cards, dealer hand")
    add(Field.BANKER_TOTAL, "dealer total, dealer hand total, dealer hand")
    return known


_MEANINGS = _meanings()


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return re.findall(r"\d+(?:st|nd|rd)\b|\d+|[a-z]+|[^\W\d_a-z]+", bare.casefold())


@lru_cache(maxsize=4096)
def meanings(header: str) -> tuple[Meaning, ...]:
    if len(header) > _LONGEST_HEADER:
        return ()
    header = _OTHER_NAMES.get(" ".join(sorted(words_of(header))), header)
    if (own := "_".join(words_of(header))) in list(Field):
        others = [each for each in _MEANINGS.get(_ideas(header), ()) if each.field != own]
        return (Meaning(Field(own), 0), *others)
    # What is in brackets is usually a unit or a hint: `Winner (P/B/T)`.
    for text in (header, re.sub(r"[(\[（].*?[)\]）]", " ", header)):
        if found := _MEANINGS.get(_ideas(text)):
            return tuple(found)
    return ()


def _ideas(header: str) -> frozenset[str]:
    """Empty if any word is unknown: `Banker pair` is no hand, and `Predicted winner` no result."""
    ideas: set[str] = set()
    for word in words_of(header.replace("º", "").replace("№", " no ")):
        initial = word[0] if word[0] in "pb" and _WORDS.get(word[1:]) in ("cards", "total", "hand") else ""
        pieces = [word] if word in _WORDS else [initial, word[1:]] if initial else _PIECE.findall(word)
        if "".join(pieces) != word:
            return frozenset()
        ideas.update(_WORDS[piece] for piece in pieces)
    return frozenset(ideas - {""})


def hand_named(header: str) -> Field | None:
    """The cards of the one hand that a header mentions, whatever else it says."""
    words = words_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:_LONGEST_HEADER]))
    pieces = [piece for word in words for piece in ([word] if word.isascii() else _PIECE.findall(word))]
    named = _HANDS.keys() & map(_WORDS.get, pieces)
    return _HANDS[named.pop()][0] if len(named) == 1 else None


def with_hands(headers: Sequence[str]) -> list[str]:
    """In `Player, Total, Banker, Total`, each repeated header is of the hand before it."""
    full, hand = [], ""
    for header in headers:
        if named := hand_named(header):
            hand = named.removesuffix("_cards")
        repeated = header and not named and headers.count(header) == 2 and meanings(f"{hand} {header}")
        full.append(f"{hand} {header}" if repeated else header)
    return [new if full.count(new) == 1 else old for old, new in zip(headers, full, strict=True)]


def names_in(cells: Sequence[str]) -> int:
    """How many different known headers a row has."""
    return len({found for cell in cells if cell and (found := meanings(cell))})

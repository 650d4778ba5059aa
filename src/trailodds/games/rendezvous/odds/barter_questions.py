"""The chances at a stall, for the man who is up."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from random import Random

from trailodds.engine.game import View
from trailodds.engine.tables.rolling import Rolling
from trailodds.games.rendezvous.odds.bargains import (
    best_bill,
    first_bill,
    missing,
    offers,
    plan,
    traders_in,
)
from trailodds.games.rendezvous.rules.box import GOODS, Trader
from trailodds.games.rendezvous.rules.cutting import PERCENTILE, PERCENTILE_FACES
from trailodds.probability import Answer, figures
from trailodds.probability.answer import Trial
from trailodds.probability.model.answering import answer_to
from trailodds.probability.model.dice import Hits
from trailodds.probability.model.question import about_dice
from trailodds.probability.pictures import Picture, dice_space, groups
from trailodds.text import capitalized, joined, term, tr, trn
from trailodds.text.grammar import formula, listed
from trailodds.text.languages import ENGLISH, Language
from trailodds.text.messages import deferred, words

_ANY_PRICE = tr("This supposes that he can pay any price, and deals with the traders in turn.")


def barter_questions(view: View) -> Iterator[Answer]:
    man, stall = view["men"][view["up"]], view["stall"]
    names, rolls = tuple(missing(view, view["up"], stall)), man["rolls"]
    traders = traders_in(view, names)
    spare = rolls - len(names)
    heading = trn(
        "{name}, with {count} roll left", "{name}, with {count} rolls left", rolls, name=man["name"]
    )
    bill = tr("Dollars to pay for {goods}", goods=_goods(names))
    if view["pending"]["topic"] == "offer":
        offer = view["scene"]["offer"]
        if rolls:
            yield replace(_cheaper(traders[0], offer), heading=heading)
        if spare >= -1:
            yield replace(_after_accepting(traders, offer, rolls), heading=bill)
        if spare >= 0:
            again = _best(traders, rolls, names)
            yield replace(again, id="roll_again_bill", heading=bill, label=tr("Roll again"))
        return
    yield replace(_lowest(traders[0], stall, max(spare, 0) + 1), heading=heading)
    if spare >= 0:
        yield replace(_first_offers_fit(traders, man["purse"]), heading=heading)
        yield replace(_first_offers(traders, names), heading=bill)
        yield replace(_best(traders, rolls, names), heading=bill)


def _roll(table: Rolling, trader: Trader) -> int:
    return trader.price(table.roll(0, "price", PERCENTILE[0]))


def _trial(result: int, rounds: list[list[tuple[int, bool]]]) -> Trial:
    return Trial(result, rounds, sides=100)


def _cheaper(trader: Trader, offer: int) -> Answer:
    value = offers(trader).chance(lambda price: price < offer)

    def trial(rng: Random) -> Trial:
        is_cheaper = _roll(table := Rolling(rng), trader) < offer
        return _trial(is_cheaper, [[(table.faces[0], is_cheaper)]])

    return Answer(
        id="cheaper",
        label=tr("The next offer is cheaper"),
        reading=tr("What is the chance that the next offer is under ${offer:,}?", offer=offer),
        value=value,
        working=(
            tr("A percentile roll is equally likely to be any number from 1 to 100."),
            tr(
                "{ways} of those give a price under ${offer:,}, so the chance is {chance}.",
                ways=value * 100,
                offer=offer,
                chance=value,
            ),
        ),
        pictures=lambda: [dice_space(1, 100, lambda roll: trader.price(roll[0]) < offer)],
        trial=trial,
    )


@lru_cache(maxsize=128)
def _lowest(trader: Trader, stall: str, rolls: int) -> Answer:
    cheapest, goods = trader.prices[0], GOODS[stall]
    faces = frozenset(roll for roll in PERCENTILE_FACES if trader.price(roll) == cheapest)
    hit = Hits(1, 100, faces, range(1, 2))
    reading = trn(
        "What is the chance of getting {goods} for ${price:,} within {count} roll?",
        "What is the chance of getting {goods} for ${price:,} within {count} rolls?",
        rolls,
        goods=goods,
        price=cheapest,
    )
    label = trn(
        "{goods} for ${price:,} in the {count} roll he can use",
        "{goods} for ${price:,} in the {count} rolls he can use",
        rolls,
        goods=capitalized(goods),
        price=cheapest,
    )
    answer = answer_to(about_dice(hit, tries=rolls), "lowest_price", reading)
    return replace(answer, label=label)


def _bill_picture(traders: tuple[Trader, ...], purse: int | None = None) -> list[Picture]:
    bill = first_bill(traders)
    if purse is not None and len(bill) > 8:
        bill = bill.map(lambda total: total <= purse)
        within, over = tr("up to ${purse:,}", purse=purse), tr("over ${purse:,}", purse=purse)
        rows = [(within if fits else over, p, fits) for fits, p in bill.items()]
    else:
        rows = [
            (formula("${:,}", total), p, purse is not None and total <= purse)
            for total, p in bill.items()
        ]
    return [groups(tr("Bill"), rows, tr("Each bill, with its chance."))] if len(rows) <= 8 else []


def _first_offers_trial(traders: tuple[Trader, ...], purse: int | None, rng: Random) -> Trial:
    table = Rolling(rng)
    bill = sum(_roll(table, trader) for trader in traders)
    rolls = [[(face, False) for face in table.faces]]
    return _trial(bill if purse is None else bill <= purse, rolls)


@lru_cache(maxsize=128)
def _first_offers_fit(traders: tuple[Trader, ...], purse: int) -> Answer:
    value = first_bill(traders).chance(lambda bill: bill <= purse)
    return Answer(
        id="first_offers_fit",
        label=tr("His purse covers every first offer"),
        reading=tr(
            "If he takes every first offer, what is the chance that ${purse:,} is enough?",
            purse=purse,
        ),
        value=value,
        working=(
            tr("List every way that the offers can fall, one from each trader."),
            tr("The rolls are independent, so multiply to find the chance of each way."),
            tr(
                "Add up the ways that cost ${purse:,} or less: {chance}.",
                purse=purse,
                chance=figures.percent(value),
            ),
        ),
        pictures=partial(_bill_picture, traders, purse),
        trial=partial(_first_offers_trial, traders, purse),
    )


@lru_cache(maxsize=128)
def _first_offers(traders: tuple[Trader, ...], names: tuple[str, ...]) -> Answer:
    value, working = first_bill(traders).mean, [tr("Multiply each price by its chance, and add.")]
    for name, trader in zip(names, traders, strict=True):
        terms = (
            formula("{} × {}", figures.decimal(p, 2), price) for price, p in offers(trader).items()
        )
        mean = figures.decimal(offers(trader).mean, 2)
        working.append(formula("{}: {} = {}.", capitalized(term(name)), joined(terms, " + "), mean))
    if len(names) > 1:
        working.append(tr("The means add up to {total}.", total=figures.decimal(value, 2)))
    return Answer(
        id="first_bill",
        kind="mean",
        label=tr("First offers"),
        reading=tr(
            "If you take the first offer for {goods}, how many dollars do you pay on average?",
            goods=_goods(names),
        ),
        value=value,
        working=tuple(working),
        pictures=partial(_bill_picture, traders),
        trial=partial(_first_offers_trial, traders, None),
    )


def _goods(names: tuple[str, ...]) -> str:
    return listed(map(GOODS.get, names))


def _best_trial(traders: tuple[Trader, ...], rolls: int, bill: int, rng: Random) -> Trial:
    table, rounds = Rolling(rng), []
    while traders:
        price, rolls = _roll(table, traders[0]), rolls - 1
        is_taken = plan(traders).accepts(price, rolls)
        rounds.append([(table.faces[-1], is_taken)])
        if is_taken:
            bill, traders = bill + price, traders[1:]
    return _trial(bill, rounds)


def _in_rolls(step: str, language: Language) -> str:
    """English calls a plan's tries rolls here. Other languages keep their word for a try."""
    if language is not ENGLISH:
        return str(words(step, language))
    return step.replace("tries", "rolls").replace(" try", " roll")


@lru_cache(maxsize=128)
def _best(traders: tuple[Trader, ...], rolls: int, names: tuple[str, ...]) -> Answer:
    answer = plan(traders).answer(rolls)
    return replace(
        answer,
        id="best_bill",
        label=tr("Best plan"),
        reading=trn(
            "With {count} roll and the best plan, how many dollars do you pay for {goods} on "
            "average?",
            "With {count} rolls and the best plan, how many dollars do you pay for {goods} on "
            "average?",
            rolls,
            goods=_goods(names),
        ),
        working=(
            *(deferred(_in_rolls, step) for step in answer.working),
            *([_ANY_PRICE] if len(names) > 1 else []),
        ),
        trial=partial(_best_trial, traders, rolls, 0),
    )


def _after_accepting(traders: tuple[Trader, ...], offer: int, rolls: int) -> Answer:
    rest: Fraction = best_bill(traders[1:], rolls)
    working = [tr("This costs ${offer:,}, for certain.", offer=offer)]
    if traders[1:]:
        later = trn(
            "With {count} roll and the best plan, the rest cost ${mean} on average.",
            "With {count} rolls and the best plan, the rest cost ${mean} on average.",
            rolls,
            mean=figures.decimal(rest, 2),
        )
        working += [
            joined([later, _ANY_PRICE]),
            tr("Together, that is ${total}.", total=figures.decimal(offer + rest, 2)),
        ]
    return Answer(
        id="accept_bill",
        kind="mean",
        label=tr("Accept"),
        reading=tr(
            "If you accept ${offer:,}, how many more dollars do you pay on average?", offer=offer
        ),
        value=offer + rest,
        working=tuple(working),
        trial=partial(_best_trial, traders[1:], rolls, offer),
    )

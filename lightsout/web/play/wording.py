"""Play's sentences about a game as a whole."""

from lightsout.game import levels
from lightsout.game.clock import clock_face
from lightsout.game.dealing import DIFFICULTY_TITLES
from lightsout.game.game import Game
from lightsout.game.player import Player
from lightsout.game.rating import MOST_STARS, most_presses
from lightsout.game.variants import VARIANTS
from lightsout.messages import _, ngettext, sentences
from lightsout.web.play import dates


def title(game: Game) -> str:
    origin, size = game.origin, f"{game.first.rows}×{game.first.columns}"
    if level := levels.numbered(origin.level):
        return _("Level {number} · {name}", number=level.number, name=_(level.name))
    if origin.day:
        day = dates.written(origin.day, day="numeric", month="short", year="numeric")
        return _("Daily · {date}", date=day)
    if not origin.difficulty:
        return _("Shared {size}", size=size)
    difficulty = _(DIFFICULTY_TITLES[origin.difficulty])
    if origin.variant == "classic" or origin.variant not in VARIANTS:
        return _("{size} {difficulty}", size=size, difficulty=difficulty)
    variant = _(VARIANTS[origin.variant].title)
    return _("{variant} · {size} {difficulty}", variant=variant, size=size, difficulty=difficulty)


def presses(count: int) -> str:
    return ngettext("{count} press", "{count} presses", count)


def stars(count: int) -> str:
    return ngettext("{count} star of 3", "{count} stars of 3", count)


def opening(player: Player, advice: str) -> str:
    game = player.game
    if game is None or game.won:
        return after_move(player)
    facts = _(
        "{title}. {lit} lit. Fewest is {fewest}.",
        title=title(game),
        lit=len(game.board.lit),
        fewest=game.fewest,
    )
    return sentences(facts, advice)


def after_move(player: Player) -> str:
    game = player.game
    if game is None:
        return ""
    if game.won:
        verdict = _("Solved. {rating}, {stars}.", rating=_(game.rating), stars=stars(game.stars))
        return sentences(verdict, score(game), remarks(player))
    if game.last is None:
        move = _("Undone.")
    elif game.board.rules.separate_buttons:
        move = _("Pressed button {number}.", number=game.last[1] + 1)
    else:
        row, column = game.last
        move = _("Pressed row {row}, column {column}.", row=row + 1, column=column + 1)
    tally = ngettext(
        "{lit} lit, {count} press.",
        "{lit} lit, {count} presses.",
        game.presses,
        lit=len(game.board.lit),
    )
    return sentences(move, tally)


def score(game: Game) -> str:
    return ngettext(
        "{count} press in {time}, fewest {fewest}.",
        "{count} presses in {time}, fewest {fewest}.",
        game.presses,
        time=clock_face(game.clock.elapsed(0), tenths=True),
        fewest=game.fewest,
    )


def remarks(player: Player) -> str:
    game = player.game
    if game is None:
        return ""
    notes = []
    if level := levels.of(game):
        notes += _level_remarks(game, level, player)
    elif game.assisted:
        notes.append(_("Assisted, so no record."))
    elif game.retried:
        notes.append(_("Not a first try."))
    if game.paused:
        notes.append(_("The clock paused while you were away."))
    if player.new_best:
        notes.append(_("New best time!"))
    if game.origin.day and not game.assisted:
        if game.origin.day in player.records.dailies and not game.origin.late:
            notes.append(ngettext("Streak: {count} day.", "Streak: {count} days.", player.streak))
        elif game.origin.day < player.today().day:
            notes.append(_("Past days do not count for the streak."))
    return sentences(*notes)


def _level_remarks(game: Game, level: levels.Level, player: Player) -> list[str]:
    notes, earned = [], player.records.stars
    if all(other.number in earned for other in levels.LEVELS):
        notes.append(_("You have finished the journey!"))
    elif all(other.number in earned for other in level.world.levels):
        notes.append(_("World complete: {world}!", world=_(level.world.name)))
    if game.stars < MOST_STARS and game.presses == game.fewest:
        notes.append(_("Do it without a hint for the third star."))
    elif game.stars < MOST_STARS:
        most = most_presses("Good", game.fewest) if game.stars == 1 else game.fewest
        notes.append(
            ngettext(
                "Do it in {count} press for more stars.",
                "Do it in {count} presses for more stars.",
                most,
            )
        )
    return notes

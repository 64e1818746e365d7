"""Play's sentences that have values in them."""

from lightsout.game.clock import clock_face
from lightsout.game.game import UNDO, AlreadySolved, Game, Impossible
from lightsout.game.player import Player
from lightsout.puzzle.cells import Cell
from lightsout.puzzle.errors import BoardError, TooLarge
from lightsout.report import words
from lightsout.web import address


def origin(game: Game) -> str:
    if game.day:
        return f"Daily {game.day.isoformat()}"
    size = words.size(game.first.rows, game.first.columns)
    return f"{size} {game.difficulty.title()}" if game.difficulty else f"Shared {size}"


def task(player: Player) -> str:
    if player.hint:
        first = words.place(next(iter(player.hint)))
        return f"Press {first}. {words.presses(len(player.hint))} to go."
    board = player.game.board if player.game else None
    if board is None or not board.goal:
        return "Turn all the lights off."
    return (
        "Turn all the lights on." if board.goal == board.lights else "Light only the dotted ones."
    )


def opening(player: Player) -> str:
    game = player.game
    if game is None or game.won:
        return after_move(player)
    return f"{origin(game)}. {len(game.board.lit)} lit. Fewest is {game.fewest}. {task(player)}"


def after_move(player: Player) -> str:
    game = player.game
    if game is None:
        return ""
    if game.won:
        return f"Solved. {game.rating}. {score(game)} {remarks(player)}"
    move = game.moves[-1]
    what = "Undone" if move == UNDO else "Pressed " + words.place(divmod(move, game.board.columns))
    return f"{what}. {len(game.board.lit)} lit, {words.presses(game.presses)}."


def score(game: Game) -> str:
    time = clock_face(game.clock.elapsed(0), tenths=True)
    return f"{words.presses(game.presses)} in {time}, fewest {game.fewest}."


def remarks(player: Player) -> str:
    game = player.game
    if game is None:
        return ""
    notes = [
        (game.presses > game.fewest, f"{game.presses - game.fewest} wasted, marked ×."),
        (game.assisted, "Assisted, so no record."),
        (game.paused, "The clock paused while you were away."),
        (game.retried and not game.assisted, "Not a first try."),
        (player.new_best, "New best time!"),
        (
            game.day and not game.assisted,
            game.day and f"Streak: {words.counted(player.streak, 'day')}.",
        ),
    ]
    return " ".join(str(note) for applies, note in notes if applies)


def route(presses: list[Cell]) -> str:
    return "A shortest solution: " + "; ".join(map(words.place, presses))


def boast(game: Game) -> str:
    flags = (
        ("assisted", game.assisted),
        ("paused", game.paused),
        ("not a first try", game.retried),
    )
    caveats = ", ".join(name for name, applies in flags if applies)
    return "\n".join(
        [
            f"Lights Out · {origin(game)}",
            f"{game.rating}: {score(game)}" + (f" ({caveats})" if caveats else ""),
            address.link(address.route_to("play", game.first)),
        ]
    )


def streak(player: Player) -> str:
    days = player.streak
    if not days:
        return ""
    done = player.today().day in player.records.dailies
    return (
        f"Daily streak: {words.counted(days, 'day')}. Today’s is {'done' if done else 'waiting'}."
    )


def bad_link(error: BoardError) -> tuple[str, bool]:
    """A heading, and whether the solver has more to say."""
    if isinstance(error, TooLarge):
        return "This board is too large to play", True
    if isinstance(error, Impossible):
        return "This board cannot be won", True
    if isinstance(error, AlreadySolved):
        return "This board leaves nothing to do", False
    return "This link is malformed", False

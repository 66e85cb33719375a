import json
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from minesweeper import Game, MinesweeperError, Rules, probabilities, read_file, review
from minesweeper.cli import main
from minesweeper.gym import AddOdds, AddSolverAction, MinesweeperEnv, solver_action
from tests.app.tab import Tab
from tests.app.test_viewer import drop

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*multi-threaded.*fork")

NAME = "minesweeper.gym:Minesweeper-v0"


def started(seed=1, **arguments):
    env = gymnasium.make(NAME, **arguments)
    env.reset(seed=seed)
    return env


def solved(env):
    """What each step returns while the solver plays to the end."""
    steps = [env.step(solver_action(env))]
    while not steps[-1][2]:
        steps.append(env.step(solver_action(env)))
    return steps


def a_mine(env):
    odds = [chance for row in probabilities(env.unwrapped.position) for chance in row]
    return odds.index(1)


def as_numbers(game):
    return [[int(cell) if cell.isdigit() else -1 for cell in row] for row in game.position.rows]


@pytest.mark.parametrize(
    "arguments",
    [{}, {"level": "expert", "first_click": "off"}, {"level": "7x4x5", "no_guess": True}],
)
def test_gymnasiums_checks_pass_without_a_warning(arguments):
    check_env(gymnasium.make(NAME, **arguments).unwrapped)


@pytest.mark.parametrize("wrapper", [AddOdds, AddSolverAction])
def test_the_wrappers_pass_them_too(wrapper):
    with pytest.warns(UserWarning, match="different from the unwrapped"):  # As for any wrapper.
        check_env(wrapper(gymnasium.make(NAME)))


@pytest.mark.parametrize("no_guess", [False, True])
@pytest.mark.parametrize("first_click", ["opening", "safe", "off"])
def test_a_seed_plays_as_the_librarys_game_does(first_click, no_guess):
    rules = Rules(11, 6, 8, first_click)
    env = gymnasium.make(
        NAME, level="11x6x8", first_click=first_click, no_guess=no_guess, render_mode="ansi"
    )
    for seed in [*range(20), 2**70]:
        game = Game(rules, seed=seed, no_guess=no_guess)
        board, info = env.reset(seed=seed)
        env.action_space.seed(seed)
        while game.status in ("ready", "playing"):
            action = env.action_space.sample(info["action_mask"])
            board, reward, terminated, truncated, info = env.step(action)
            game.open(action % 11, action // 11)
            assert (board.dtype, board.tolist()) == (np.int8, as_numbers(game))
            assert info["action_mask"].tolist() == (board.ravel() == -1).tolist()
            assert env.unwrapped.action_masks().tolist() == info["action_mask"].tolist()
            assert reward == {"won": 1, "lost": -1, "playing": 0}[game.status]
            assert (terminated, truncated, info["won"]) == (reward != 0, False, reward == 1)
            assert env.render() == str(game)
        assert env.unwrapped.rules == game.rules
        assert str(Game.from_record(env.unwrapped.record)) == str(game)


def test_later_episodes_differ_but_follow_from_the_first_seed():
    def boards(env):
        return [(env.reset(), env.step(40))[1][0].tobytes() for _ in range(5)]

    first = boards(started(1))
    assert first == boards(started(1))
    assert len({*first, *boards(started(2))}) == 10


def test_rules_keep_their_first_click_unless_another_is_given():
    rules = Rules(5, 4, 3, "off")
    assert MinesweeperEnv(rules).rules == rules
    assert MinesweeperEnv(rules, "safe").rules == Rules(5, 4, 3, "safe")


def test_an_agent_may_keep_and_change_what_it_gets():
    env = started()
    board, *_, info = env.step(40)
    before = board.copy()
    board[:], info["action_mask"][:] = 8, 0
    assert (env.step(40)[0] == before).all()
    assert (board == 8).all()


def test_a_pickled_environment_plays_on_by_itself():
    env = started()
    env.step(40)
    twin = pickle.loads(pickle.dumps(env))
    assert twin.step(a_mine(twin))[1] == -1
    assert solved(env)[-1][1] == 1


def test_an_open_cell_costs_a_little_and_cannot_go_on_for_ever():
    env = started()
    board = env.step(40)[0]
    steps = [env.step(40) for _ in range(81)]
    assert all((step[0] == board).all() for step in steps)
    assert [step[1:4] for step in steps] == [(-0.01, False, False)] * 80 + [(-0.01, False, True)]
    env.reset()
    assert env.step(40)[1:4] == (0, False, False)


def test_steps_after_the_end_do_nothing():
    env = started()
    env.step(40)
    board = env.step(a_mine(env))[0]
    for action in range(81):
        after, *outcome, _ = env.step(action)
        assert (after.tolist(), outcome) == (board.tolist(), [0, True, False])
    assert Game.from_record(env.unwrapped.record).status == "lost"


def test_rewards_add_up_as_configured():
    rewards = {"win": 100, "loss": -7, "safe": 2, "progress": np.float32(0.5), "repeat": -3}
    steps = solved(started(rewards=rewards))
    assert sum(step[1] for step in steps) == pytest.approx(100 + 2 * len(steps) + 0.5)
    env = started(rewards=rewards)
    board, reward, *_ = env.step(40)
    assert reward == pytest.approx(2 + 0.5 * (board >= 0).sum() / 71)
    assert [env.step(40)[1], env.step(a_mine(env))[1]] == [-3, -7]


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_plays_as_single_environments_do(mode):
    envs = gymnasium.make_vec(NAME, 2, mode, wrappers=[AddOdds, AddSolverAction], level="6x5x4")
    try:
        _, info = envs.reset(seed=7)
        seen, *_, info = envs.step(info["solver_action"])
        for index in range(2):
            single = started(7 + index, level="6x5x4")
            assert (seen["board"][index] == single.step(solver_action(single))[0]).all()
            assert envs.get_attr("record")[index].to_json() == single.unwrapped.record.to_json()
        assert (seen["odds"].shape, info["action_mask"].shape) == ((2, 5, 6), (2, 30))
        wins = 0
        for _ in range(60):
            *_, info = envs.step(info["solver_action"])
            wins += info["won"].sum()
        assert wins > 5
    finally:
        envs.close()


def test_the_picture_has_a_tile_for_each_character_of_the_text():
    tiles = {}
    for lose in False, True:
        text, rgb = (
            started(3, level="expert", no_guess=True, render_mode=mode)
            for mode in ("ansi", "rgb_array")
        )
        for env in text, rgb:
            for _ in range(20):
                env.step(solver_action(env))
            env.step(a_mine(env)) if lose else solved(env)
        picture = rgb.render()
        assert (picture.shape, picture.dtype) == ((256, 480, 3), np.uint8)
        for y, row in enumerate(text.render().split()):
            for x, shown in enumerate(row):
                tile = picture[16 * y : 16 * y + 16, 16 * x : 16 * x + 16].tobytes()
                assert tiles.setdefault(shown, tile) == tile
    assert set(tiles) >= set("01234HF*X")
    assert len(set(tiles.values())) == len(tiles)


@pytest.mark.parametrize("extension", ["json", "evf", "rawvf"])
@pytest.mark.parametrize("won", [True, False])
def test_a_saved_episode_opens_everywhere(extension, won, tmp_path, monkeypatch, capsys):
    env, path = started(render_mode="ansi"), tmp_path / f"episode.{extension}"
    env.step(40)
    env.step(40)
    solved(env) if won else env.step(a_mine(env))
    env.unwrapped.save_replay(path)
    assert str(Game.from_record(read_file(path))) == env.render()

    monkeypatch.setattr("sys.argv", ["minesweeper", "replay", str(path), "--json"])
    with pytest.raises(SystemExit):
        main()
    assert json.loads(capsys.readouterr().out)["won"] is won

    tab = drop(Tab(), path.name, path.read_bytes()).send("viewer.seek", value=10**6)
    assert list(tab.rows) == env.render().split()


def test_the_odds_are_the_librarys():
    env = AddOdds(gymnasium.make(NAME, level="12x7x15"))
    seen, info = env.reset(seed=2)
    assert not seen["odds"].any()
    terminated = False
    while not terminated:
        seen, _, terminated, _, info = env.step(solver_action(env))
        exact = np.array(probabilities(env.unwrapped.position), float)
        assert seen["odds"] == pytest.approx(np.nan_to_num(exact))
        assert info["odds_exact"]
        assert seen in env.observation_space


def test_an_unprotected_first_click_has_even_odds():
    seen, _ = AddOdds(gymnasium.make(NAME, first_click="off")).reset()
    assert seen["odds"] == pytest.approx(np.full((9, 9), 10 / 81))


def test_the_teacher_wins_every_no_guess_game():
    env = AddSolverAction(gymnasium.make(NAME, level="9x9x20", no_guess=True))
    for seed in range(10):
        _, info = env.reset(seed=seed)
        while info["solver_action"] != -1:
            *_, info = env.step(info["solver_action"])
        assert info["won"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"level": "hard"}, "There is no level 'hard'"),
        ({"level": (9, 9, 10)}, "level must be a name"),
        ({"level": "3x3x9", "first_click": "safe"}, "Mines must be from 1 to 8"),
        ({"level": "3x3x2", "first_click": "safe", "no_guess": True}, "starts with an opening"),
        ({"first_click": True}, "opening, safe or off"),
        ({"no_guess": "false"}, "no_guess must be True or False"),
        ({"rewards": 1}, "rewards must be a dict"),
        ({"rewards": {"lose": -1}}, "no reward 'lose'. Use win, loss"),
        ({"rewards": {"win": "1"}}, "win must be a finite number"),
        ({"rewards": {"win": float("nan")}}, "win must be a finite number"),
        ({"render_mode": "text"}, "render_mode must be ansi, rgb_array or None"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(MinesweeperError, match=cause):
        MinesweeperEnv(**arguments)


@pytest.mark.parametrize("action", [-1, 81, 1.0, "4", None, (4, 4), np.array([4, 4])])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = started().unwrapped
    with pytest.raises(MinesweeperError, match="an integer from 0 to 80"):
        env.step(action)
    assert (env.step(np.array(40))[0] == started().step(40)[0]).all()


def test_calls_out_of_turn_say_what_to_do(tmp_path):
    with pytest.raises(gymnasium.error.ResetNeeded, match="reset"):
        MinesweeperEnv().step(0)
    with pytest.raises(MinesweeperError, match="no steps to save"):
        started().unwrapped.save_replay(tmp_path / "episode.json")
    with pytest.raises(MinesweeperError, match="With make_vec, pass wrappers"):
        AddOdds(gymnasium.make_vec(NAME, 2))


def test_only_the_environment_needs_the_extra():
    program = """
import sys
from minesweeper import *
import minesweeper.cli
Game().open(4, 4)
assert not {"numpy", "gymnasium"} & set(sys.modules)
sys.modules["gymnasium"] = None
import minesweeper.gym
"""
    errors = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert "minesweeper.gym needs gymnasium, which comes with the gym extra" in errors


def test_a_review_knows_that_the_first_click_was_protected():
    env = started(no_guess=True)
    env.step(40)
    assert review(env.unwrapped.record)[0].judgement == "safe"


@pytest.mark.parametrize("won", [True, False])
def test_the_solver_has_no_action_after_the_end(won):
    env = started()
    env.step(40)
    solved(env) if won else env.step(a_mine(env))
    assert solver_action(env) == -1

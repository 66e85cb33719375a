"""What the host allows. docs/running-a-host.md lists these."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 1024
    messages_a_second: int = 30
    message_burst: int = 120
    control_frames_a_second: int = 5  # WebSocket pings, pongs and fragments.
    control_frame_burst: int = 20
    unsent_bytes: int = 1_000_000
    moves: int = 5_000
    players: int = 100
    watchers: int = 200
    tabs: int = 4
    connections: int = 4_000
    connections_an_address: int = 1_500  # Enough for a whole school.
    rooms: int = 1_000
    new_rooms_an_hour: int = 60
    idle_seconds: float = 90 * 24 * 3600
    sweep_seconds: float = 600
    clubs: int = 200
    new_clubs_an_hour: int = 10
    club_members: int = 500
    club_events: int = 1_000
    club_file_bytes: int = 100_000_000
    club_poll_seconds: float = 1  # How often an open club is checked for changes.
    hello_seconds: float = 10
    countdown_seconds: int = 3
    away_seconds: float = 30
    save_seconds: float = 0.5
    handover_seconds: float = 2  # For a process that had a round to save its last moves.
    silence_seconds: float = 3  # After this long with no save, an attempt's process is gone.
    return_seconds: float = 20  # For the other players, once one is back after a restart.
    # The last to finish sees their board for this long before the results replace it.
    linger_seconds: float = 1.5

// The address that other pages load. The folder behind it changes with each build.
import "./$shell/game.js";

// A worker of its own makes the snapshot, so that no click waits for that.

import { startPython } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

const done = () => close();
keepSnapshot(() => startPython(() => {}, true)).then(done, done);

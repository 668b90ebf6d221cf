// One process runs all tests, so that they share a browser and the pages that have been made.
import "./textbook.test.js";
import "./log.test.js";
import "./stages.test.js";
import "./controls.test.js";
import "./game.test.js";
import "./hints.test.js";
import "./truth.test.js";
import "./host.test.js";
import "./firefox.test.js";

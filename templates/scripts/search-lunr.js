// lunr, which a ready first page does not need.
import { codeScores } from "./search/lunr.js";

heard(codeScores);

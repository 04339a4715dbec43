// The types that many scripts use, so that none has to import them.

type Draft = import("./storage/draft.js").Draft;
type Frame = import("./state.js").Frame;
type Game = import("./game.js").Game;
type Move = import("./engine.js").Move;
type Phrase = import("./words.js").Phrase;
type Position = import("./engine.js").Position;
type Progress = import("./engine.js").Progress;
type Rules = import("./engine.js").Rules;
type Scene = import("./state.js").Scene;
type Step = import("./engine.js").Step;

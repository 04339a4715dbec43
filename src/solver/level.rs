//! Levels of difficulty.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

    pub fn named(name: &str) -> Option<Level> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// The level of a winnable position. Seeded deals depend on this: it must never change.
    pub fn of_chance(chance: f64) -> Level {
        // A chance can lie exactly on a border, as 1/2 * 1/5 does, and come out a hair below it.
        // The margin puts it on the easier side whatever the order of the sums.
        match chance * (1.0 + 1e-9) {
            0.1.. => Level::Easy,
            0.01.. => Level::Medium,
            0.001.. => Level::Hard,
            _ => Level::Expert,
        }
    }
}

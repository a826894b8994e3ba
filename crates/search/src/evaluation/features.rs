//! What the evaluation weighs. No feature names a game or a piece: each applies to whatever the rules make of a kind.

/// Each feature has this many weights: one for each [`super::profile::Role`], or each distance, or just the first.
pub const SLOTS: usize = 8;

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($(#[$doc])* $name,)*
        }

        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

features! {
    // A kind's worth. Its power is its quiet moves plus three times its captures.
    /// By role.
    Presence,
    Steps,
    Captures,
    /// By role.
    Power,
    /// Power squared, since one strong piece makes double threats that two weak ones can't.
    Synergy,
    Restraint,
    /// Power times the share of the board that it can never reach; and times that share's fourth power.
    Confinement,
    /// The worth that it can gain by promotion, for soldiers and for others.
    Prospects,
    /// Power times the share of its captures that go forwards.
    Forwardness,
    /// Power, where it both leaps and rides.
    Compound,
    /// Each piece and its worth, where losing everything wins.
    Burden,
    /// Two of a kind that between them reach both colours.
    Pair,
    /// By role, as is the next.
    InHand,
    FirstInHand,

    // Where it stands, by role.
    Activity,
    Home,
    BackRank,
    SecondRank,
    Middle,
    EnemyCamp,
    FarRank,
    Edge,
    NearEdge,
    CentralAdvance,
    Centrality,
    NearPromotion,
    /// For a royal piece in a palace: leaving its rank, and leaving the centre file.
    Palace,
    /// By moves to go, as is the next.
    Goal,
    Promotion,

    // What it can do, by role.
    Mobility,
    RootOfMobility,
    Trapped,
    Inroads,
    /// No soldier of its own is ahead of it on its file; no soldier at all.
    HalfOpenFile,
    OpenFile,
    /// Guarded by a soldier, where no enemy soldier can drive it away.
    Outpost,
    /// A soldier of its own stands just ahead.
    Screened,
    /// Its own soldiers on its colour.
    Hampered,
    FromOwnRoyal,
    FromEnemyRoyal,
    NextToOwnRoyal,
    NextToEnemyRoyal,

    // Soldiers that capture otherwise than they step.
    Doubled,
    /// On a closed file, and an open one; likewise the next.
    Isolated,
    Backward,
    /// Plain, and times the square of its advance; likewise the next three.
    Supported,
    Abreast,
    Blocked,
    Unopposed,
    /// By moves to go, as are the next five.
    Passed,
    PassedAndFree,
    PassedAndSafe,
    PassedAndSupported,
    PassedFromOwnRoyal,
    PassedFromEnemyRoyal,
    Unstoppable,

    // Threats, by the victim's tier: to the side to move, and by it.
    Harried,
    Hanging,
    Pressed,
    CanWinExchange,
    CanTakeFreely,
    Guarded,
    Tempo,

    // A royal piece's shelter.
    /// Soldiers one rank ahead and two, other pieces next to it, its own file open, open files beside it, enemy
    /// soldiers nearby, free cells to flee to, and none.
    Shelter,

    // The danger to it, which is summed and then squared.
    /// As [`Feature::Shelter`].
    DangerShelter,
    /// Always; for each attack on the zone, each weak cell of it, and each check that can be met by a capture; for
    /// having the move; and for the enemy's army.
    Danger,
    /// By the attacker's role, as are the rest.
    DangerAttacker,
    DangerCheck,
    DangerDropCheck,
    DangerInHand,
    DangerAim,
    DangerPin,
    DangerDiscovery,
    /// Its quiet moves reach the royal piece, so a screen would give check.
    DangerFacing,

    // The game's own goals, by the number left.
    Scarcity,
    Gathering,
    /// Where nothing else wins: by the spare pieces that can become what is gathered, from one too few.
    Reserves,
    Baring,
    Standing,
}

impl Feature {
    #[inline(always)]
    pub fn weight(self, slot: usize) -> usize {
        self as usize * SLOTS + slot.min(SLOTS - 1)
    }
}

pub const WEIGHTS: usize = Feature::ALL.len() * SLOTS;

import * as fc from "fast-check";

// A fixed seed keeps CI repeatable. Set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });

/** Hit points on both sides of the thresholds that strategies tend to have. */
export const HIT_POINT_STEPS = [
  1, 3, 6, 9, 12, 17, 22, 27, 35, 45, 55, 70, 85, 100, 130, 175, 225, 300, 400, 500, 650, 800, 950, 1000,
];
/** Hit points as a share of the maximum. */
export const HEALTH_SHARES = [1, 0.9, 0.6, 0.45, 0.3, 0.2, 0.08];

// Where things are in a tab of 1366 x 768. The program paints on a canvas, so there is nothing to
// find by name. The fonts are built in, which makes these the same on every machine.
export const at = {
  ratesTab: [368, 21], open: [1090, 21], export: [1192, 21], menu: [1256, 21],
  data: [114, 96], rule: [114, 319], startFromZero: [66, 478], moreSettings: [80, 555],
  weight1: [420, 162], weight2: [420, 319], threshold: [750, 348],
  separable: [511, 71], hiddenSpace: [1066, 71], neuronsInLayer1: [529, 99],
  lastRemedy: [1285, 679],
  restart: [45, 738], step: [172, 738], play: [262, 738], nextMistake: [484, 738], fullSpeed: [932, 747], rates: [1200, 738],
};

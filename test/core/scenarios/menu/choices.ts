const TURNING = ["back", "return"];

export const CHOICES = {
  door: { means: ["open", "door"], not: [] },
  pantry: { means: ["pantry", "left"], not: [] },
  kitchen: { means: ["kitchen", "right"], not: [] },
  left: { means: ["left"], not: TURNING },
  right: { means: ["right"], not: TURNING },
  center: { means: ["center", "middle"], not: TURNING },
  back: { means: ["return", "back", "entrance", "leave", "exit"], not: [] },
};

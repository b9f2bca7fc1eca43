import type { LmsId } from "./records";

/** What a marker does with the zip of feedback. */
export const UPLOAD_STEPS: Record<LmsId, readonly string[]> = {
  d2l: [
    "In the assignment's submissions, choose Add Feedback Files, and upload the zip as it is.",
    "Upload the feedback before the grades, since importing grades publishes them.",
  ],
  canvas: [
    "On the assignment's page, choose Re-Upload Submissions, and upload the zip as it is.",
    "Each student gets their own file back, with the feedback in it as comments.",
  ],
  moodle: [
    "In the assignment's submissions, choose Upload multiple feedback files in a zip, and upload the zip as it is.",
    "The assignment must have Feedback files turned on.",
  ],
  blackboard: [
    "No bulk upload is known for Blackboard. Unpack the zip, and attach each page, named by username, to that student's attempt.",
  ],
  folders: ["Unpack the zip, and send each student the page that has their id for its name."],
};

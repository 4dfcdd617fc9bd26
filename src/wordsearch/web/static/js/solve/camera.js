// A picture from a computer's webcam. A phone has a better camera app, which a file input opens.

import { $, html } from "../dom.js";
import { Problem } from "../feedback.js";

export const hasWebcam = () => Boolean(navigator.mediaDevices) && !matchMedia("(pointer: coarse)").matches;

/** The picture as a file, or null if the user cancels. */
export async function takePicture() {
  const wanted = { video: { facingMode: "environment", width: { ideal: 3840 }, height: { ideal: 2160 } } };
  const stream = await navigator.mediaDevices.getUserMedia(wanted).catch((error) => {
    throw new Problem(`The camera did not open (${error.message}). Allow it in the browser, or choose a file.`);
  });
  const dialog = $("camera");
  const [video, shutter] = [dialog.querySelector("video"), dialog.querySelector("[value=take]")];
  shutter.disabled = true;
  video.onplaying = () => (shutter.disabled = false);
  video.srcObject = stream;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));

  const canvas = html("canvas", { width: video.videoWidth, height: video.videoHeight });
  canvas.getContext("2d").drawImage(video, 0, 0);
  for (const track of stream.getTracks()) track.stop();
  if (dialog.returnValue !== "take") return null;
  return new File([await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.95))], "camera.jpg");
}

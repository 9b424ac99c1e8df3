/** Where the API is, and its key. Only this dialog changes them, so no link can send the key elsewhere. */
import { onClick, part, typedPart } from "../dom.js";
import { load, save } from "../storage.js";

const OWN_ADDRESS = new URL(".", location.href).href.replace(/\/$/, "");

// The key is stored with its address, so a change of address in another tab cannot redirect it.
let current = load("sessionStorage", "connection", {
  address: load("localStorage", "address", OWN_ADDRESS),
  key: "",
});

const dialog = typedPart(document, "connection", HTMLDialogElement);
const addressField = typedPart(dialog, "address", HTMLInputElement);
const keyField = typedPart(dialog, "key", HTMLInputElement);

export const connection = () => current;

export function showConnectionDialog() {
  addressField.placeholder = OWN_ADDRESS;
  addressField.value = current.address === OWN_ADDRESS ? "" : current.address;
  keyField.value = current.key;
  dialog.showModal();
}

/** @param {() => void} onSaved */
export function setUpConnectionDialog(onSaved) {
  dialog.addEventListener("input", ({ target }) => /** @type {HTMLInputElement} */ (target).setCustomValidity(""));
  onClick(dialog, "cancel", () => dialog.close());
  part(dialog, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    // The browser's own message would only say that the format is wrong.
    for (const field of [addressField, keyField])
      field.setCustomValidity(field.validity.patternMismatch ? field.title : "");
    if (!addressField.reportValidity() || !keyField.reportValidity()) return;
    const address = addressField.value.trim().replace(/^(?!https?:)(?=.)/, "http://");
    current = { address: address.replace(/\/+$/, "") || OWN_ADDRESS, key: keyField.value.trim() };
    save("sessionStorage", "connection", current);
    save("localStorage", "address", current.address === OWN_ADDRESS ? null : current.address);
    dialog.close();
    onSaved();
  });
}

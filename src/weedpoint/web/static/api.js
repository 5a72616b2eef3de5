// Calls to the server. A refusal is thrown as an Error with the server's own words.

const OWN = { "x-weedpoint": "1" };
const UNREACHABLE = "The console's server does not answer.";

const given = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));

export const address = (route, values = {}) => `api/${route}?${new URLSearchParams(given(values))}`;

function refusal(text) {
  try {
    return new Error(JSON.parse(text).error);
  } catch {
    return new Error(text || UNREACHABLE);
  }
}

export async function request(url, options) {
  const response = await fetch(url, options).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (!response.ok) throw refusal(await response.text());
  return response;
}

export const send = (route, values = {}, options = {}) =>
  request(`api/${route}`, { method: "POST", headers: OWN, body: JSON.stringify(values), ...options });
export const get = async (route, values) => (await request(address(route, values))).json();
export const post = async (...call) => (await send(...call)).json();
export const picture = async (path) => createImageBitmap(await (await request(address("files/picture", { path }))).blob());

/** A line of JSON and then a JPEG, as [object, bitmap]. */
export async function unpack(response) {
  const bytes = await response.arrayBuffer().then((buffer) => new Uint8Array(buffer));
  const end = bytes.indexOf(10);
  const about = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return [about, await createImageBitmap(new Blob([bytes.subarray(end + 1)]))];
}

/** Not by fetch, which cannot tell how far an upload has come. */
export function upload(file, folder, onprogress) {
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open("PUT", address("upload", { name: file.name, folder }));
    for (const header of Object.entries(OWN)) call.setRequestHeader(...header);
    call.upload.onprogress = (event) => onprogress(event.loaded / (event.total || 1));
    call.onloadend = () => (call.status === 200 ? resolve(JSON.parse(call.response)) : reject(refusal(call.response)));
    call.send(file);
  });
}

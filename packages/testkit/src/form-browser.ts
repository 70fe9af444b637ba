import { parse } from 'node-html-parser';
import { CookieJar } from 'tough-cookie';

export interface Visit {
  /** Where the redirects ended. */
  url: URL;
  status: number;
  headers: Headers;
  html: string;
  /** What a person would read, with spacing collapsed. */
  text: string;
  /** Submits the form of the button that has this value or label. */
  press: (button: string) => Promise<Visit>;
  /** Follows the link that has this label. */
  follow: (link: string) => Promise<Visit>;
}

export interface FormBrowser {
  open: (url: string | URL, init?: RequestInit) => Promise<Visit>;
  /** One request with this browser's cookies, as a page's script would send it. */
  fetch: (url: string | URL, init?: RequestInit) => Promise<Response>;
}

const MAX_REDIRECTS = 20;

/**
 * Cookies, redirects, links and forms: enough of a browser for pages that have no script. A
 * redirect to an address that `stopsAt` accepts is reported and not requested.
 */
export function formBrowser(stopsAt: (url: URL) => boolean = () => false): FormBrowser {
  const jar = new CookieJar();

  const send: FormBrowser['fetch'] = async (url, init) => {
    const headers = new Headers(init?.headers);
    headers.set('cookie', await jar.getCookieString(String(url)));
    if (!headers.has('accept')) headers.set('accept', 'text/html');
    const response = await fetch(url, { ...init, headers, redirect: 'manual' });
    for (const cookie of response.headers.getSetCookie()) await jar.setCookie(cookie, String(url));
    return response;
  };

  const open: FormBrowser['open'] = async (start, init) => {
    let url = new URL(start);
    let response = await send(url, init);
    for (let hops = 0; response.headers.has('location'); hops++) {
      if (hops === MAX_REDIRECTS) throw new Error(`${url.href} keeps redirecting.`);
      url = new URL(response.headers.get('location') ?? '', url);
      if (stopsAt(url)) break;
      response = await send(url);
    }

    const html = await response.text();
    const page = parse(html);
    const text = (page.querySelector('main') ?? page).text.replace(/\s+/g, ' ').trim();
    const find = (tag: string, wanted: string): typeof page => {
      const found = page
        .querySelectorAll(tag)
        .find((element) => [element.attributes.value, element.text.trim()].includes(wanted));
      if (!found) throw new Error(`${url.href} has no <${tag}> "${wanted}". It says: ${text}`);
      return found;
    };
    return {
      url,
      status: response.status,
      headers: response.headers,
      html,
      text,
      follow: (link) => open(new URL(find('a', link).attributes.href ?? '', url)),
      press(label) {
        const button = find('button', label);
        const form = button.closest('form');
        const body = new URLSearchParams();
        for (const { attributes } of [...(form?.querySelectorAll('input') ?? []), button]) {
          if (attributes.name) body.set(attributes.name, attributes.value ?? '');
        }
        const action = new URL(form?.attributes.action ?? '', url);
        return open(action, { method: 'POST', headers: { origin: url.origin }, body });
      },
    };
  };

  return { open, fetch: send };
}

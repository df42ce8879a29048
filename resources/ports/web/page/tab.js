// Makes the tab follow the program's window, and tells the program what happens to the tab.

// A dialog has its own heading, so its title bar is only a handle.
const dialogStyle = `
  .qt-window.has-border { border-color: var(--card); background: var(--card); border-radius: 10px;
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--ink) 25%, transparent), 0 10px 30px rgb(0 0 0 / 30%); }
  .qt-window.has-border .title-bar > :not(.spacer) { visibility: hidden; }`;

/** The hidden field through which Qt gets all keys. @returns {HTMLInputElement} */
const keyTaker = () => document.querySelector('body > input');

/**
 * @param {{title: string, card: string, ink: string, fragment: string, presents: boolean, isTyping: boolean}} now
 * @param {{presents: boolean}} shown Becomes `now`.
 */
export function show(now, shown) {
  document.title = now.title;
  document.body.style.setProperty('--card', now.card);
  document.body.style.setProperty('--ink', now.ink);
  keyTaker().inputMode = now.isTyping ? 'text' : 'none'; // Or any tap would raise the keyboard.
  // A link to an experiment leaves the address once it is read, or a reload would undo later work.
  if (now.fragment !== location.hash) {
    history.replaceState(null, '', location.pathname + location.search + now.fragment);
  }
  if (now.presents && !shown.presents) {
    document.documentElement.requestFullscreen?.().catch(console.warn);
  } else if (!now.presents && shown.presents && document.fullscreenElement) {
    document.exitFullscreen();
  }
  Object.assign(shown, now);
}

/** Settles which keys are the program's, and which the browser's. */
function shareKeys() {
  addEventListener('keydown', (event) => {
    const zooms = (event.ctrlKey || event.metaKey) && !event.altKey && ['+', '=', '-', '0'].includes(event.key);
    if (zooms || (event.altKey && ['ArrowLeft', 'ArrowRight'].includes(event.key))) {
      event.stopPropagation();
      return;
    }
    // A clicker sends F5, and must not reload the page when a dialog is open.
    if (event.key === 'F5' && !event.ctrlKey) {
      event.preventDefault();
    }
    // When a menu closes, the keys are left to the page.
    if (event.target === document.body) {
      keyTaker().focus();
      if (!keyTaker().dispatchEvent(new KeyboardEvent('keydown', event))) {
        event.preventDefault();
      }
    }
  }, true);
}

/**
 * The window fits itself to the tab, which would undo the browser's zoom. So once that is raised, the
 * window is made larger than the tab, and scrolls. Only a zoom leaves the tab as many true pixels.
 */
function followZoom() {
  let zoom = 1;
  let last = { ratio: devicePixelRatio, width: innerWidth };
  addEventListener('resize', () => {
    if (Math.abs(innerWidth * devicePixelRatio - last.width * last.ratio) < 8) {
      zoom *= devicePixelRatio / last.ratio;
    }
    last = { ratio: devicePixelRatio, width: innerWidth };
    document.body.style.setProperty('--zoom', zoom > 1.01 ? zoom : 1);
  });
  // Qt would take every turn of the wheel. It gets those that the page has no room for.
  addEventListener('wheel', (event) => {
    const { scrollTop, scrollHeight, clientHeight } = document.scrollingElement;
    const room = event.deltaY > 0 ? scrollHeight - clientHeight - scrollTop : scrollTop;
    const isSideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
    if (event.ctrlKey || (zoom > 1.01 && (isSideways || room > 1))) {
      event.stopPropagation();
    }
  }, true);
  // Qt moves the focus among its canvases, and Firefox would scroll to the top of each.
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function () {
    focus.call(this, { preventScroll: true });
  };
}

/**
 * @param {(message: object) => void} tell
 * @param {{fragment: string}} shown
 * @param {() => boolean} isAtRisk Whether leaving now would lose work.
 */
export function listen(tell, shown, isAtRisk) {
  document.querySelector('#qt-shadow-container').shadowRoot
    .append(Object.assign(document.createElement('style'), { textContent: dialogStyle }));
  shareKeys();
  followZoom();
  addEventListener('hashchange', () => {
    const fragment = location.hash;
    history.replaceState(null, '', location.pathname + location.search + shown.fragment);
    tell({ name: 'link', fragment });
  });
  addEventListener('fullscreenchange', () => document.fullscreenElement || tell({ name: 'leftFullScreen' }));
  addEventListener('visibilitychange', () => document.hidden && tell({ name: 'leaving' }));
  addEventListener('beforeunload', (event) => {
    tell({ name: 'leaving' });
    if (isAtRisk()) {
      event.preventDefault();
    }
  });
}

/** For screen readers. @param {string} text */
export function announce(text) {
  const news = document.querySelector('#news');
  news.append(Object.assign(document.createElement('p'), { textContent: text }));
  [...news.children].slice(0, -20).forEach((old) => old.remove());
}

"""A referee at the page in Chromium."""

GO = """route => new Promise((done) => {
    if (location.hash === `#/${route}`) return done();
    addEventListener("hashchange", done, { once: true });
    location.hash = `#/${route}`;
}).then(() => {})"""


class Referee:
    """Each move waits until Python has answered it."""

    def __init__(self, visit):
        self.visit, self.app = visit, visit.app

    def idle(self):
        self.app.wait_for_selector("#app:not([data-busy])", state="attached")
        return self

    def tap(self, name, role="button"):
        return self.press(self.app.get_by_role(role, name=name).first)

    def press(self, locator):
        locator.click()
        return self.idle()

    def follow(self, name):
        return self.tap(name, "link")

    def tab(self, name):
        """By way of More, if a phone keeps it there."""
        tab = self.app.locator("#nav").get_by_text(name)
        if not tab.is_visible():
            self.app.locator("#nav").get_by_text("More").click()
            tab = self.idle().app.locator("#view").get_by_text(name)
        return self.press(tab)

    def go(self, route):
        self.app.evaluate(GO, route)
        return self.idle()

    def fill(self, label, text):
        fields = self.app.get_by_label(label).and_(self.app.locator("input, textarea"))
        fields.first.fill(str(text))
        return self.idle()

    def choose(self, label, option):
        menus = self.app.get_by_label(label).and_(self.app.locator("select"))
        menus.first.select_option(label=option)
        return self.idle()

    def tick(self, label):
        self.app.get_by_label(label).first.check()
        return self.idle()

    def unfold(self, summary):
        """Open a fold, unless it was left open."""
        found = self.app.locator("summary", has_text=summary).first
        if not found.evaluate("summary => summary.parentElement.open"):
            return self.press(found)
        return self.idle()

    @property
    def result(self):
        return " ".join(self.app.text_content("#result").split())

    @property
    def text(self):
        return " ".join(self.app.inner_text("#view").split())

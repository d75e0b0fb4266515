#include "tests/browser/chromium.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <stdexcept>
#include <unistd.h>

namespace sortie::test {
namespace {

[[noreturn]] void failWith(const QString& what, const QJsonObject& details = {}) {
    throw std::runtime_error(what.toStdString() + ' ' + QJsonDocument(details).toJson().toStdString());
}

} // namespace

QStringList chromiumCommand(const QString& profile) {
    QStringList command{"chromium",
                        "--user-data-dir=" + profile,
                        "--no-first-run",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND"};
    if (geteuid() == 0)
        command << "--no-sandbox";
    return command;
}

Chromium::Chromium() {
    // It takes commands on descriptor 3, and answers on 4.
    m_process.setChildProcessModifier([] {
        dup2(STDIN_FILENO, 3);
        dup2(STDOUT_FILENO, 4);
        dup2(STDERR_FILENO, STDOUT_FILENO);
    });
    m_process.setStandardErrorFile(QProcess::nullDevice());
    // A frame from another site stays in its page's process, where one session reaches it.
    const QStringList command = chromiumCommand(m_folder.filePath("profile"))
                                << "--headless" << "--remote-debugging-pipe" << "--mute-audio"
                                << "--disable-site-isolation-trials" << "--disable-features=IsolateSandboxedIframes";
    m_process.start(command.first(), command.mid(1));
    if (!m_process.waitForStarted())
        failWith("cannot start chromium");
}

Chromium::~Chromium() {
    send("Browser.close", {}, {});
    m_process.waitForFinished();
}

int Chromium::send(const QString& method, const QJsonObject& parameters, const QString& session) {
    QJsonObject message{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!session.isEmpty())
        message["sessionId"] = session;
    m_process.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\0');
    return m_lastId;
}

QJsonObject Chromium::receive() {
    while (!m_unread.contains('\0')) {
        if (!m_process.waitForReadyRead(120'000))
            failWith("chromium does not answer");
        m_unread += m_process.readAll();
    }
    const qsizetype end = m_unread.indexOf('\0');
    const QJsonObject message = QJsonDocument::fromJson(m_unread.first(end)).object();
    m_unread.remove(0, end + 1);
    note(message["method"].toString(), message["params"].toObject());
    return message;
}

void Chromium::note(const QString& event, const QJsonObject& details) {
    const QString url = details["request"]["url"].toString();
    if (event == "Network.requestWillBeSent" && !url.startsWith("data:")) {
        requests << url;
    } else if (event == "Fetch.requestPaused") {
        const QJsonArray headers{QJsonObject{{"name", "Content-Type"}, {"value", "text/html"}}};
        send("Fetch.fulfillRequest",
             {{"requestId", details["requestId"]},
              {"responseCode", served.contains(url) ? 200 : 404},
              {"responseHeaders", headers},
              {"body", QString(served.value(url).toBase64())}},
             m_session);
    } else if (event == "Runtime.executionContextCreated" && details["context"]["auxData"]["isDefault"].toBool()) {
        m_document = details["context"]["id"].toInt();
    } else if (event == "Runtime.exceptionThrown") {
        errors << details["exceptionDetails"]["exception"]["description"].toString();
    } else if (event == "Log.entryAdded" && details["entry"]["level"] == "error") {
        errors << details["entry"]["text"].toString();
    } else if (event == "Browser.downloadProgress" && details["state"] == "completed") {
        m_downloads << m_folder.filePath(details["guid"].toString());
    }
    m_loaded = m_loaded || event == "Page.loadEventFired";
}

QJsonObject Chromium::callIn(const QString& session, const QString& method, const QJsonObject& parameters) {
    for (const int id = send(method, parameters, session);;) {
        const QJsonObject message = receive();
        if (message["id"] != id)
            continue;
        if (message.contains("error") || message["result"].toObject().contains("exceptionDetails"))
            failWith(method, message);
        return message["result"].toObject();
    }
}

QJsonObject Chromium::call(const QString& method, const QJsonObject& parameters) {
    return callIn(m_session, method, parameters);
}

void Chromium::openTab(const Device& device, const QString& script) {
    if (!m_profile.isEmpty())
        callIn({}, "Target.disposeBrowserContext", {{"browserContextId", m_profile}});
    m_profile = callIn({}, "Target.createBrowserContext", {}).value("browserContextId").toString();
    callIn({}, "Browser.setDownloadBehavior",
           {{"behavior", "allowAndName"},
            {"browserContextId", m_profile},
            {"downloadPath", m_folder.path()},
            {"eventsEnabled", true}});
    const QJsonObject tab =
        callIn({}, "Target.createTarget", {{"url", "about:blank"}, {"browserContextId", m_profile}});
    m_session = callIn({}, "Target.attachToTarget", {{"targetId", tab["targetId"]}, {"flatten", true}})
                    .value("sessionId")
                    .toString();
    for (const QString domain : {"Page", "Runtime", "Network", "Log"})
        call(domain + ".enable");
    call("Fetch.enable", {{"patterns", QJsonArray{QJsonObject{{"urlPattern", "http*"}}}}});
    call("Emulation.setDeviceMetricsOverride", {{"width", device.size.width()},
                                                {"height", device.size.height()},
                                                {"deviceScaleFactor", device.pixelRatio},
                                                {"mobile", device.isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", device.isPhone}, {"maxTouchPoints", 5}});
    call("Emulation.setUserAgentOverride", {{"userAgent", "test"}, {"acceptLanguage", device.language}});
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}});
    requests.clear();
    errors.clear();
}

void Chromium::go(const QString& url) {
    m_loaded = false;
    call("Page.navigate", {{"url", url}});
    while (!m_loaded)
        receive();
}

QJsonValue Chromium::evaluate(const QString& expression) {
    const QJsonObject answer =
        call("Runtime.evaluate",
             {{"expression", expression}, {"contextId", m_document}, {"awaitPromise", true}, {"returnByValue", true}});
    return answer["result"]["value"];
}

void Chromium::setKey(const QString& code, const QString& key, bool down) {
    call("Input.dispatchKeyEvent", {{"type", down ? "rawKeyDown" : "keyUp"}, {"code", code}, {"key", key}});
}

void Chromium::touch(const QList<QPointF>& fingers) {
    QJsonArray points;
    for (const QPointF finger : fingers)
        points << QJsonObject{{"x", finger.x()}, {"y", finger.y()}, {"id", points.size()}};
    call("Input.dispatchTouchEvent",
         {{"type", fingers.isEmpty() ? "touchEnd" : "touchStart"}, {"touchPoints", points}});
}

void Chromium::click(QPointF place) {
    for (const char* type : {"mousePressed", "mouseReleased"})
        call("Input.dispatchMouseEvent",
             {{"type", type}, {"x", place.x()}, {"y", place.y()}, {"button", "left"}, {"clickCount", 1}});
}

QImage Chromium::screenshot() {
    return QImage::fromData(QByteArray::fromBase64(call("Page.captureScreenshot").value("data").toString().toLatin1()));
}

QString Chromium::waitForDownload() {
    while (m_downloads.isEmpty())
        receive();
    return m_downloads.takeFirst();
}

} // namespace sortie::test

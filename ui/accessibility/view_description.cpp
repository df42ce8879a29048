#include "ui/accessibility/view_description.h"

#include "core/base/translation.h"
#include "ui/settings/settings_panel.h"
#include "ui/status/narration.h"
#include "ui/style/text.h"
#include "ui/views/frame_words.h"

namespace neuronlab {

QString descriptionOf(const View& view, const Session& session) {
    if (dynamic_cast<const SettingsPanel*>(&view) != nullptr) {
        return SettingsPanel::tr("The data, the model and how it learns.");
    }
    const FramePtr& frame = session.frame();
    if (frame == nullptr) {
        return {};
    }
    const Verdict message = messageOf(session);
    // A hidden view is given no frames, so what it holds is old.
    QStringList lines{view.isVisible() ? view.spoken(*frame).trimmed() : QString(),
                      FrameWords(*frame).weights(),
                      qt(sentences({message.headline, message.reason}))};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace neuronlab

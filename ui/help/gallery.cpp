#include "ui/help/gallery.h"

#include "core/input_error.h"
#include "ui/help/topics.h"
#include "ui/viewport/scene_picture.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTabBar>

#include <map>

namespace trackyard::ui {
namespace {

constexpr QSize kPictureSize(196, 116);
constexpr int kLeastTextWidth = 230;     ///< px
constexpr int kSceneRole = Qt::UserRole; ///< a card's index among the library's scenes

class SceneCard : public QStyledItemDelegate {
public:
    SceneCard(const Library& library, QListView* grid)
        : QStyledItemDelegate(grid), library_(library), grid_(*grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return grid_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ShippedScene& scene = library_.scenes().at(index.data(kSceneRole).toUInt());
        const QRect card = option.rect.adjusted(2, 2, -4, -4);
        const QRect picture(card.topLeft() + QPoint(6, 6), kPictureSize);
        painter->save();
        paintCard(*painter, card, emphasisOf(option));
        QRect text = card.adjusted(kPictureSize.width() + 16, 6, -6, -4);
        painter->setFont(scaledFont(option.font, 1.05, QFont::Bold));
        painter->setPen(theme().text);
        QRect title;
        painter->drawText(text, Qt::TextWordWrap, toQString(scene.title), &title);
        text.setTop(title.bottom() + 4);
        painter->setFont(scaledFont(option.font, 0.95));
        painter->setPen(theme().mutedText);
        painter->drawText(text, Qt::TextWordWrap, toQString(scene.description));
        QPainterPath frame;
        frame.addRoundedRect(picture, 4, 4);
        painter->setClipPath(frame);
        painter->drawPixmap(picture.topLeft(), pictureOf(scene));
        painter->restore();
    }

private:
    /// It is drawn when it first comes into sight.
    const QPixmap& pictureOf(const ShippedScene& scene) const {
        const auto [known, isNew] = pictures_.try_emplace(scene.id);
        try {
            if (isNew) {
                known->second =
                    scenePicture(std::make_shared<const Model>(library_.load(scene.file.string())),
                                 kPictureSize, grid_.devicePixelRatioF());
            }
        } catch (const InputError&) {
            known->second = {}; // choosing it will say what is wrong
        }
        return known->second;
    }

    const Library& library_;
    const QListView& grid_;
    mutable std::map<std::string, QPixmap> pictures_;
};

class SceneGrid : public QListWidget {
public:
    explicit SceneGrid(QLineEdit& search) : search_(search) {}

    void keyboardSearch(const QString& typed) override {
        search_.setFocus();
        search_.end(false);
        search_.insert(typed);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        fitCardGrid(*this, kPictureSize + QSize(kLeastTextWidth + 28, 18));
        QListWidget::resizeEvent(event);
    }

    void paintEvent(QPaintEvent* event) override {
        verticalScrollBar()->setSingleStep(20); // the list sets a whole card, which makes the wheel leap
        QListWidget::paintEvent(event);
    }

private:
    QLineEdit& search_;
};

} // namespace

Gallery::Gallery(const Library& library, const Kind* first, QWidget* parent)
    : QDialog(parent), library_(library), topics_(new QTabBar), search_(new QLineEdit), help_(new QLabel),
      cards_(new SceneGrid(*search_)) {
    setWindowTitle(tr("Start From a Scene"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1000, 650).boundedTo(parent->size() - QSize(20, 20)));

    for (const Kind* topic : kinds()) {
        topics_->addTab(helpFor(topic).title);
    }
    topics_->addTab(helpFor(nullptr).title);
    topics_->addTab(lessonHelp().title);
    topics_->setCurrentIndex(static_cast<int>(std::ranges::find(kinds(), first) - kinds().begin()));
    topics_->setDrawBase(false);
    topics_->setAccessibleName(tr("Topics"));
    search_->setPlaceholderText(tr("Search %1 scenes").arg(library.scenes().size()));
    search_->setAccessibleName(tr("Search"));
    search_->setClearButtonEnabled(true);
    help_->setWordWrap(true);
    help_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 6);
    setUpCardGrid(*cards_);
    cards_->setDragEnabled(false);
    cards_->setAccessibleName(tr("Scenes"));
    cards_->setItemDelegate(new SceneCard(library, cards_));
    cards_->viewport()->setCursor(Qt::PointingHandCursor);

    auto* top = new QHBoxLayout;
    top->addWidget(topics_);
    top->addSpacing(20);
    top->addWidget(search_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(help_);
    layout->addWidget(cards_, 1);

    connect(topics_, &QTabBar::tabBarClicked, search_, &QLineEdit::clear);
    connect(topics_, &QTabBar::currentChanged, this, &Gallery::listScenes);
    connect(search_, &QLineEdit::textChanged, this, &Gallery::listScenes);
    connect(search_, &QLineEdit::returnPressed, this, [this] { choose(cards_->currentIndex()); });
    connect(cards_, &QListView::clicked, this, &Gallery::choose);
    connect(cards_, &QListView::activated, this, &Gallery::choose);
    connect(help_, &QLabel::linkActivated, this, [this](const QString& page) {
        reject();
        emit pageWanted(page);
    });
    listScenes();
    cards_->setFocus();
}

void Gallery::listScenes() {
    const auto tab = static_cast<std::size_t>(topics_->currentIndex());
    const Kind* topic = tab < kinds().size() ? kinds()[tab] : nullptr;
    const bool lessons = tab > kinds().size();
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    cards_->clear();
    int named = 0; // those with the words in their titles come first
    for (uint i = 0; i < library_.scenes().size(); ++i) {
        const ShippedScene& scene = library_.scenes()[i];
        const QString text = toQString(scene.title + ' ' + scene.description + ' ') +
                             helpFor(scene.topic).title + u' ' +
                             (scene.isLesson ? lessonHelp().title : QString());
        const auto isIn = [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); };
        if (words.isEmpty() ? scene.isLesson == lessons && (lessons || scene.topic == topic)
                            : std::ranges::all_of(words, isIn)) {
            auto* card = new QListWidgetItem(toQString(scene.title));
            const bool isNamed = card->text().contains(words.join(u' '), Qt::CaseInsensitive);
            cards_->insertItem(isNamed ? named++ : cards_->count(), card);
            card->setData(kSceneRole, i);
            card->setData(Qt::AccessibleDescriptionRole, toQString(scene.description));
        }
    }
    cards_->setCurrentRow(0);
    const TopicHelp help = lessons ? lessonHelp() : helpFor(topic);
    help_->setText(words.isEmpty()
                       ? tr(R"(%1 <a href="%2">More in the manual</a>)").arg(help.firstSteps, help.page)
                       : tr("Scenes that match: %1").arg(cards_->count()));
}

void Gallery::choose(const QModelIndex& card) {
    if (card.isValid() && isVisible()) {
        const QString file =
            QString::fromStdString(library_.scenes().at(card.data(kSceneRole).toUInt()).file.string());
        accept();
        emit sceneChosen(file);
    }
}

} // namespace trackyard::ui

/* The latest commands and their replies. */
#include "ui/debugger/panes/panes.h"

void log_pane_paint(struct debugger_ui *ui, struct strip *heading, struct box box)
{
    box.left++;
    box.width--;
    heading_note_more(
        heading, 0, transcript_paint(&ui->transcript, heading->cells, box, &ui->scroll[PANE_LOG]));
}

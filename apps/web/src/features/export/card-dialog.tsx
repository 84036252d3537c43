import type { SessionPage } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { fileStemOf } from '@burnwhy/sessions/export-choices';
import { ImageDown } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { cardFactsOf } from './card-facts';
import { CARD, drawCard } from './draw-card';
import styles from './export.module.css';
import { saveFile } from './save-file';

function Preview({ page, onSaved }: { page: SessionPage; onSaved: () => void }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [namesRepo, setNamesRepo] = useState(false);
  const facts = useMemo(() => cardFactsOf(page, namesRepo), [page, namesRepo]);

  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) drawCard(pen, facts);
  }, [facts]);

  function save(): void {
    canvas.current?.toBlob((png) => {
      if (!png) return;
      saveFile(`${fileStemOf(page.view.sessionId)}.png`, png);
      onSaved();
    });
  }

  const figures = facts.figures.map(({ label, value }) => `${label}: ${value}`);
  return (
    <>
      <canvas
        ref={canvas}
        role="img"
        aria-label={[facts.title, ...figures, ...facts.flags].join('. ')}
        width={CARD.width * CARD.scale}
        height={CARD.height * CARD.scale}
        className={styles.card}
      />
      {page.view.repo !== null && (
        <label className={styles.option}>
          <input
            type="checkbox"
            checked={namesRepo}
            onChange={({ target }) => setNamesRepo(target.checked)}
          />
          {t('Name the repository')}
        </label>
      )}
      <DialogActions>
        <Button variant="primary" onClick={save}>
          {t('Download PNG')}
        </Button>
      </DialogActions>
    </>
  );
}

export function CardDialog({ page }: { page: SessionPage }): ReactNode {
  const trigger = (
    <Button>
      <ImageDown size={14} /> {t('Card')}
    </Button>
  );
  return (
    <Dialog
      trigger={trigger}
      title={t('Summary card')}
      description={t("A picture to share. It holds no prompt, code, path or person's name.")}
    >
      {(close) => <Preview page={page} onSaved={close} />}
    </Dialog>
  );
}

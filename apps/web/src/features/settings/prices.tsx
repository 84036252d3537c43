import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { DataTable } from '../../ui/data-table';
import { Loaded } from '../../ui/states';
import { AliasDialog } from './alias-dialog';
import { ALIAS_COLUMNS, PRICE_COLUMNS, UNPRICED_COLUMNS } from './price-columns';
import { PriceDialog } from './price-dialog';
import { priceId } from './price-edits';
import styles from './settings.module.css';

export function Prices(): ReactNode {
  return (
    <>
      <UnpricedModels />
      <OwnPrices />
      <Aliases />
    </>
  );
}

function UnpricedModels(): ReactNode {
  const query = useQuery({
    ...queries.breakdown({ by: 'model' }),
    select: ({ rows }) => rows.filter(({ unpricedRequests }) => unpricedRequests > 0),
  });
  return (
    <Card
      id="prices"
      title={t('Unpriced models')}
      hint={t('Their usage is left out of spend until they have a price.')}
      flush
    >
      <Loaded query={query} height={84}>
        {(rows) =>
          rows.length === 0 ? (
            <p className={styles.none}>{t('Every model in use has a price.')}</p>
          ) : (
            <DataTable
              label={t('Unpriced models')}
              columns={UNPRICED_COLUMNS}
              rows={rows}
              idOf={({ name }) => name}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

function OwnPrices(): ReactNode {
  const query = useQuery(queries.settings());
  const add = (
    <Button>
      <Plus size={14} /> {t('Add price')}
    </Button>
  );
  return (
    <Card
      title={t('Team prices')}
      hint={t('Dollars per million tokens. They take the place of list prices.')}
      action={<PriceDialog trigger={add} />}
      flush
    >
      <Loaded query={query} height={48}>
        {({ prices: { models } }) =>
          models.length === 0 ? (
            <p className={styles.none}>{t('None yet, so list prices apply.')}</p>
          ) : (
            <DataTable
              label={t('Team prices')}
              columns={PRICE_COLUMNS}
              rows={models}
              idOf={priceId}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

function Aliases(): ReactNode {
  const query = useQuery(queries.settings());
  const add = (
    <Button>
      <Plus size={14} /> {t('Add alias')}
    </Button>
  );
  return (
    <Card
      title={t('Model aliases')}
      hint={t('For a gateway’s or a deployment’s own name for a known model.')}
      action={<AliasDialog trigger={add} />}
      flush
    >
      <Loaded query={query} height={48}>
        {({ prices: { aliases } }) =>
          aliases.length === 0 ? (
            <p className={styles.none}>{t('None yet.')}</p>
          ) : (
            <DataTable
              label={t('Model aliases')}
              columns={ALIAS_COLUMNS}
              rows={aliases}
              idOf={({ model }) => model}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

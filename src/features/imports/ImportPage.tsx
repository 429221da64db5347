import { Steps } from 'antd';
import type { ReactNode } from 'react';
import { Page } from '@/ui/layout/Page';
import { ColumnsStep } from './ColumnsStep';
import { FileStep } from './FileStep';
import styles from './Import.module.css';
import { PastImports } from './PastImports';
import { PreviewStep, ResultStep } from './SummarySteps';
import { useWizard } from './useWizard';

const STEPS = ['File', 'Columns', 'Preview', 'Done'].map((title) => ({ title }));

export default function ImportPage(): ReactNode {
  const wizard = useWizard();
  const { source, layout, preview, result } = wizard;
  const current = [source, layout, preview, result].findLastIndex(Boolean);
  return (
    <Page
      title="Import"
      description="Bring in a spreadsheet, a form’s answers, an address book, notes or photos."
    >
      <div className={styles.wizard}>
        <Steps
          size="small"
          responsive={false}
          titlePlacement="vertical"
          items={STEPS}
          current={Math.max(0, current)}
        />
        {result ? (
          <ResultStep wizard={wizard} summary={result} />
        ) : preview ? (
          <PreviewStep wizard={wizard} summary={preview} />
        ) : source && layout ? (
          <ColumnsStep wizard={wizard} source={source} layout={layout} />
        ) : (
          <FileStep wizard={wizard} />
        )}
        {(result ?? !layout) && <PastImports />}
      </div>
    </Page>
  );
}

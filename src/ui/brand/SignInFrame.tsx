import type { ReactNode } from 'react';
import { BrandImage, Wordmark } from './Brand';
import styles from './SignInFrame.module.css';

interface Props {
  title: string;
  description: ReactNode;
  children: ReactNode;
}

/** The frame of the pages that come before the app: login and lobby. */
export function SignInFrame({ title, description, children }: Props): ReactNode {
  return (
    <div className={styles.frame}>
      <Wordmark />
      <div className={styles.content}>
        <BrandImage />
        <header>
          <h1>{title}</h1>
          <p>{description}</p>
        </header>
        {children}
      </div>
    </div>
  );
}

import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

/** Looks like a button and is a link within the app. */
export function LinkButton({ href, ...button }: ButtonProps & { href: string }): ReactNode {
  return (
    <Link href={href} asChild>
      <Button {...button} />
    </Link>
  );
}

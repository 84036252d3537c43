import { type RefObject, useEffect, useRef, useState } from 'react';

/** Whether something is open. The address opens what it names, and only a person closes it. */
export function useDisclosure(
  isNamed: boolean,
  opensAtFirst = false,
): [boolean, (open: boolean) => void] {
  const [open, setOpen] = useState(isNamed || opensAtFirst);
  const [wasNamed, setWasNamed] = useState(isNamed);
  if (isNamed !== wasNamed) {
    setWasNamed(isNamed);
    if (isNamed) setOpen(true);
  }
  return [open, setOpen];
}

/** Room for what follows a target's first line. */
const MARGIN_PX = 160;

/** Scrolls to the address's target, unless a person has just chosen it where it stands. */
export function useReveal<Shown extends HTMLElement>(isTarget: boolean): RefObject<Shown | null> {
  const ref = useRef<Shown>(null);
  useEffect(() => {
    const element = ref.current;
    if (!isTarget || !element || element.matches(':focus-within, :hover')) return;
    const { top } = element.getBoundingClientRect();
    if (top < 0 || top > innerHeight - MARGIN_PX) element.scrollIntoView({ block: 'start' });
  }, [isTarget]);
  return ref;
}

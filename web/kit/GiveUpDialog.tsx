import { Button } from "./controls.tsx";
import { Dialog } from "./Dialog.tsx";
import type { IconName } from "./Icon.tsx";
import { commonText } from "./text.ts";

interface GiveUpProps {
  consequence: string;
  /** The button that ends the game. */
  label: string;
  icon: IconName;
  onGiveUp(): void;
  onClose(): void;
}

export function GiveUpDialog({ consequence, label, icon, onGiveUp, onClose }: GiveUpProps) {
  const t = commonText.value.giveUp;
  return (
    <Dialog title={t.question} onClose={onClose}>
      <p>{consequence}</p>
      <div class="row">
        <Button label={t.playOn} look="primary" onClick={onClose} />
        <Button label={label} icon={icon} onClick={onGiveUp} />
      </div>
    </Dialog>
  );
}

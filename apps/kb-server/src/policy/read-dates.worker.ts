import { serveParent } from '../subprocess.ts';
import { readDates } from './read-dates.ts';

serveParent(async ({ text, today }: { text: string; today: string }) => readDates(text, today));

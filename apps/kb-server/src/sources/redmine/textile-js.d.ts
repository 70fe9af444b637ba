declare module 'textile-js' {
  export default function textile(text: string): string;
}

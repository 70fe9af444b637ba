import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { Loaded } from '../parts/loaded.tsx';
import { Notice } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';
import type { SignedIn } from '../shell.tsx';
import { AllCollections } from './all-collections.tsx';
import { CollectionPage } from './collection-page.tsx';
import { DocumentPage } from './document-page.tsx';
import { Heading, LibraryFrame } from './frame.tsx';
import { NewPage } from './new-page.tsx';
import { OriginalPage } from './original-page.tsx';
import { OutsideDocuments } from './outside-documents.tsx';
import { QueuePage } from './queue/queue-page.tsx';
import { type Owned, useOwned } from './requests.ts';
import '../styles/library.css';

export function Library({ me }: { me: SignedIn }): ReactNode {
  const { isAdmin } = me.person;
  return (
    <LibraryFrame me={me}>
      <Loaded from={useOwned()}>
        {(owned) => (
          <Switch>
            <Route path="/library/collections/:id">
              {({ id }) => <CollectionPage id={id} owned={owned} />}
            </Route>
            <Route path="/library/collections/:id/new">
              {({ id }) => <NewPage collection={id} />}
            </Route>
            <Route path="/library/documents/:id">
              {({ id }) => <DocumentPage id={id} owned={owned} />}
            </Route>
            <Route path="/library/originals/:id">{({ id }) => <OriginalPage id={id} />}</Route>
            <Route path="/library/outside">
              <OutsideDocuments today={owned.today} />
            </Route>
            <Route path="/library/queue">
              <QueuePage />
            </Route>
            {isAdmin && (
              <Route path="/library/admin">
                <AllCollections />
              </Route>
            )}
            <Route>
              <FirstPage owned={owned} isAdmin={isAdmin} />
            </Route>
          </Switch>
        )}
      </Loaded>
    </LibraryFrame>
  );
}

function FirstPage({ owned, isAdmin }: { owned: Owned; isAdmin: boolean }): ReactNode {
  const { t } = useWords();
  const [first] = owned.collections;
  if (first) return <Redirect to={`/library/collections/${first.id}`} replace />;
  if (owned.owns_outside) return <Redirect to="/library/outside" replace />;
  if (isAdmin) return <Redirect to="/library/admin" replace />;
  return (
    <>
      <Heading title={t.library.title} />
      <Notice>{t.library.ownsNothing}</Notice>
    </>
  );
}

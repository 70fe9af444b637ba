import {
  type Collection,
  createCollection,
  deleteCollection,
  listCollections,
  withdrawCollection,
} from '@kb/api/library';
import { type ReactNode, useState } from 'react';
import { useRoute } from '../client.ts';
import { Loaded } from '../parts/loaded.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useWords } from '../preferences.tsx';
import { Confirm } from './confirm.tsx';
import { Field } from './field.tsx';
import { Heading } from './frame.tsx';
import { namesIn } from './names.ts';
import { callLibrary, useOwned } from './requests.ts';

/** An admin's view: that collections exist and who owns them, and nothing of what is in them. */
export function AllCollections(): ReactNode {
  const { library } = useWords().t;
  const say = library.admin;
  const list = useRoute(listCollections, {});
  const { mutate: readOwned } = useOwned();
  const { run, problem } = useAction();
  const [isCreating, setCreating] = useState(false);
  const [toWithdraw, setToWithdraw] = useState<Collection>();
  const refresh = (): Promise<unknown> => Promise.all([list.mutate(), readOwned()]);
  const remove = (collection: string): Promise<unknown> =>
    callLibrary(deleteCollection, { params: { collection } }).finally(refresh);

  return (
    <>
      <Heading title={say.title} lead={say.lead} />
      <div className="buttons">
        <button className="primary" onClick={() => setCreating(true)}>
          {say.create}
        </button>
      </div>
      {problem}
      <Loaded from={list}>
        {({ collections }) => (
          <>
            {collections.length === 0 && <p className="card empty">{say.empty}</p>}
            <ul className="card rows">
              {collections.map(({ documents, published, ...collection }) => (
                <li key={collection.id}>
                  <div className="row">
                    <span className="row-title">{collection.name}</span>
                    <small>
                      {say.counts(library.list(collection.owners), documents, published)}
                    </small>
                  </div>
                  {published > 0 && (
                    <button onClick={() => setToWithdraw(collection)}>{say.withdraw}</button>
                  )}
                  {documents === 0 && (
                    <button onClick={() => run(() => remove(collection.id))}>
                      {library.document.remove}
                    </button>
                  )}
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      {isCreating && <NewCollection onCreated={refresh} onClose={() => setCreating(false)} />}
      {toWithdraw && (
        <Confirm
          title={say.ask(toWithdraw.name)}
          action={say.withdraw}
          isDangerous
          onConfirm={() =>
            callLibrary(withdrawCollection, { params: { collection: toWithdraw.id } }).then(refresh)
          }
          onClose={() => setToWithdraw(undefined)}
        >
          <p>{say.warning}</p>
        </Confirm>
      )}
    </>
  );
}

function NewCollection({
  onCreated,
  onClose,
}: {
  onCreated: () => Promise<unknown>;
  onClose: () => void;
}): ReactNode {
  const { admin, collection: say } = useWords().t.library;
  const [name, setName] = useState('');
  const [id, setId] = useState('');
  const [owners, setOwners] = useState('');
  const body = { collection: id.trim().toLowerCase(), name, owners: namesIn(owners) };
  return (
    <Confirm
      title={admin.create}
      action={say.save}
      onConfirm={() => callLibrary(createCollection, { body }).then(onCreated)}
      onClose={onClose}
    >
      <Field label={say.name} required value={name} onChange={setName} />
      <Field label={admin.id} hint={admin.idHint} required value={id} onChange={setId} />
      <Field
        label={say.owners}
        hint={say.ownersHint}
        required
        value={owners}
        onChange={setOwners}
      />
    </Confirm>
  );
}
